import { toMermaid } from '../export/mermaid.ts'
import { loadInChild, type Loaded } from './load.ts'
import { requireFile } from './usage.ts'

export interface ChartOptions {
  export?: string
  format: 'svg' | 'mermaid' | 'json'
}

async function write(loading: Promise<Loaded>, format: ChartOptions['format']): Promise<string> {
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
export async function printChart(child: string, file: string, options: ChartOptions): Promise<void> {
  requireFile(file)
  const text = await write(loadInChild(child, { file, name: options.export }), options.format)
  await print(`${text.trimEnd()}\n`)
}
