// The `statechart` command. An action imports its code only when it runs, so that the help comes at once.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { fileURLToPath } from 'node:url'
import { version } from '../../package.json'
import { errorMessage } from '../errors.ts'
import type { DiffOptions } from './diff.ts'
import type { DrawOptions } from './draw.ts'
import type { OpenOptions } from './open/index.ts'
import { UsageError } from './usage.ts'

const PANEL = fileURLToPath(new URL(/* @vite-ignore */ './visualizer.js', import.meta.url))

const inOneLine = (complaint: string): string =>
  `statechart: ${complaint.trim().replace('error: ', '').replaceAll('\n', ' ')}\n`

// The commands inherit these settings, so they come first.
const program = new Command('statechart')
  .description('Finds, draws, checks and simulates the XState 5 machines of a project.')
  .version(version, '--version', 'show the version')
  .helpOption('-h, --help', 'show this help')
  .helpCommand(false)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(inOneLine(text)) })

const RUNS_CODE =
  '\nThe code that a machine is made from is run, with no network, no writing and no child processes.\nThat stops accidents, not attacks, so read only code that you trust.'

function readDepth(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number.')
}

program
  .command('list')
  .summary('find the machines in a file or folder')
  .description(
    'Prints FILE:LINE ID N states for each XState 5 machine. Nothing has to be exported or installed.',
  )
  .argument('<PATH>', 'a source file or a folder')
  .addHelpText('after', RUNS_CODE)
  .action(async (path: string) => (await import('./list.ts')).listMachines(path))

program
  .command('draw')
  .summary('print the chart of a machine, or write those of many')
  .description(
    'Prints the chart of the XState 5 machine in PATH, or with --out writes a file for each machine.',
  )
  .argument('<PATH>', 'a source file or a folder')
  .option('--export <NAME>', 'the name or id of the machine, if there are several')
  .addOption(
    new Option(
      '--format <FORMAT>',
      'a picture with every state unfolded, a Mermaid state diagram, or a config for createMachine',
    )
      .choices(['svg', 'mermaid', 'json'])
      .default('svg'),
  )
  .option('--state <STATE>', 'draw only this state and its neighbours')
  .option('--depth <N>', 'draw only this many levels of states', readDepth)
  .option('--out <DIR>', 'write a file for each machine into this folder')
  .addHelpText('after', RUNS_CODE)
  .action(async (path: string, options: DrawOptions) =>
    (await import('./draw.ts')).drawMachines(path, options),
  )

program
  .command('check')
  .summary('report dead code and unhandled errors in machines')
  .description(
    'Prints FILE:LINE: RULE: message for each finding. The rules are unreachable-state, shadowed-transition, unhandled-error, missing-target and always-loop. The status is 1 if there is a finding, or if a machine could not be read.',
  )
  .argument('<PATH...>', 'source files or folders')
  .addHelpText(
    'after',
    '\nTo silence a finding, put "// statechart-ignore RULE: reason" on its line or above it.',
  )
  .addHelpText('after', RUNS_CODE)
  .action(async (paths: string[]) => (await import('./check.ts')).checkPaths(paths))

program
  .command('diff')
  .summary('show what has changed in the machines since a git revision')
  .description(
    'Compares the machines in PATH, as they are on disk, with those of REF. It changes nothing in the repository.',
  )
  .argument('<REF>', 'a branch, a tag or a commit')
  .argument('<PATH>', 'a source file or a folder')
  .addOption(
    new Option('--format <FORMAT>', 'a line for each change, or one picture of them all')
      .choices(['text', 'svg'])
      .default('text'),
  )
  .addHelpText('after', RUNS_CODE)
  .action(async (ref: string, path: string, options: DiffOptions) =>
    (await import('./diff.ts')).printDiff(ref, path, options),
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
