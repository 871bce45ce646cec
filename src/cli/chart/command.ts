import { toMermaid } from '#visualizer/export/mermaid.ts'
import { oneOf, readFileArgument, readWithOperand, type Command } from '../arguments.ts'
import { loadInChild, type Loaded } from './load.ts'

const FORMATS = ['svg', 'mermaid', 'json'] as const

async function write(loading: Promise<Loaded>, format: (typeof FORMATS)[number]): Promise<string> {
  if (format === 'json') return (await loading).json
  if (format === 'mermaid') return toMermaid((await loading).chart)
  // The layout engine is large, so it loads while the other process runs the file.
  const [{ chart }, { drawSvg }] = await Promise.all([loading, import('./svg.ts')])
  return drawSvg(chart)
}

/** Prints a text. A reader that stops early, as `head` does, is no failure. */
const print = (text: string): Promise<void> =>
  new Promise((done, fail) => {
    process.stdout.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EPIPE' ? done() : fail(error),
    )
    process.stdout.write(text, (error) => error ?? done())
  })

/** `child` is the built form of child.ts. */
export const chartCommand = (child: string): Command => ({
  help: `Usage: crosshatch chart FILE [--export NAME] [--format svg|mermaid|json]

Prints the chart of the XState 5 machine that FILE exports. If FILE exports no
machine but starts one, that one is printed.

FILE is TypeScript or JavaScript, and its imports come from its own project.
The file is run, with all that it imports, so chart only code that you trust.
What it prints is discarded.

  --export NAME      the export to chart, if FILE has several machines
  --format svg       a picture with every state unfolded (the default)
  --format mermaid   a Mermaid state diagram
  --format json      a config for createMachine, with guards and actions named`,

  async run(args) {
    const [file, options] = readWithOperand(args, 'FILE', ['export', 'format'])
    const format = oneOf('format', options.format ?? 'svg', FORMATS)
    // A missing file is refused as the other commands refuse it.
    await readFileArgument(file, () => undefined)
    const text = await write(loadInChild(child, { file, name: options.export }), format)
    await print(`${text.trimEnd()}\n`)
  },
})
