// The `statechart` command. An action imports its code only when it runs, so that the help comes at once.
import { Command, CommanderError, Option } from 'commander'
import { fileURLToPath } from 'node:url'
import { version } from '../../package.json'
import { errorMessage } from '../errors.ts'
import type { ChartOptions } from './draw.ts'
import type { OpenOptions } from './open/index.ts'
import { UsageError } from './usage.ts'

const CHILD = fileURLToPath(new URL(/* @vite-ignore */ './statechart-child.js', import.meta.url))
const PANEL = fileURLToPath(new URL(/* @vite-ignore */ './visualizer.js', import.meta.url))

const inOneLine = (complaint: string): string =>
  `statechart: ${complaint.trim().replace('error: ', '').replaceAll('\n', ' ')}\n`

// The commands inherit these settings, so they come first.
const program = new Command('statechart')
  .description('Draws XState 5 machines, and opens recordings of them.')
  .version(version, '--version', 'show the version')
  .helpOption('-h, --help', 'show this help')
  .helpCommand(false)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(inOneLine(text)) })

program
  .command('draw')
  .summary('run a file, and print the chart of its machine')
  .description(
    'Prints the chart of the XState 5 machine that FILE exports. If FILE exports no machine but starts one, that one is printed.',
  )
  .argument('<FILE>', 'TypeScript or JavaScript, whose imports come from its own project')
  .option('--export <NAME>', 'the export to chart, if FILE has several machines')
  .addOption(
    new Option(
      '--format <FORMAT>',
      'a picture with every state unfolded, a Mermaid state diagram, or a config for createMachine',
    )
      .choices(['svg', 'mermaid', 'json'])
      .default('svg'),
  )
  .addHelpText(
    'after',
    '\nThe file is run, with all that it imports, so chart only code that you trust.\nWhat it prints is discarded.',
  )
  .action(async (file: string, options: ChartOptions) =>
    (await import('./draw.ts')).printChart(CHILD, file, options),
  )

program
  .command('open')
  .summary('simulate the machines in a file or folder, or show a recording')
  .description(
    'Serves the panel to this computer alone, and prints its address. For source, the panel simulates every machine and redraws when a file is saved.',
  )
  .argument('<PATH>', 'a source file, a folder, or a saved recording')
  .option('--port <N>', 'the port to listen on (default: any that is free)')
  .action(async (path: string, options: OpenOptions) =>
    (await import('./open/index.ts')).openPath(PANEL, path, options),
  )

try {
  if (process.argv.length === 2) throw new UsageError('name a command; see statechart --help')
  await program.parseAsync()
} catch (error) {
  // Commander has printed the help, the version or its complaint already.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2
  else {
    process.stderr.write(inOneLine(errorMessage(error)))
    process.exitCode = error instanceof UsageError ? 2 : 1
  }
}
