#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { errorMessage } from '#machines/core/errors.ts'
import { UsageError, type Command } from './arguments.ts'

const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../dist/', import.meta.url))
const CHART_CHILD = fileURLToPath(new URL(/* @vite-ignore */ './chart-child.js', import.meta.url))
const CLASSROOM_JOBS = new URL(/* @vite-ignore */ './classroom-jobs.js', import.meta.url)

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.ts')).serveCommand(SITE)],
  ['chart', async () => (await import('./chart/command.ts')).chartCommand(CHART_CHILD)],
  ['play', async () => (await import('./play.ts')).playCommand],
  ['move', async () => (await import('./move.ts')).moveCommand],
  ['puzzle', async () => (await import('./puzzle.ts')).puzzleCommand],
  ['questions', async () => (await import('./questions.ts')).questionsCommand],
  ['classroom', async () => (await import('./classroom/command.ts')).classroomCommand(SITE, CLASSROOM_JOBS)],
])

const HELP = `Usage: crosshatch [command] [options]

  serve [--port N] [--host H]   serve the game and its live rooms (the default)
  chart FILE                    run a file, and print the chart of its machine
  play                          play tic-tac-toe in the terminal
  move --board B --level L      print the computer's move for each line of moves
  puzzle check|solve FILE       replay or solve the Rulebound levels in a file
  questions check FILE          show what Choices reads in a question file
  classroom                     serve Choices to a class, with logins and reports

  --help      show this, or after a command, that command's options
  --version   show the version`

const isHelp = (arg: string): boolean => arg === '--help' || arg === '-h'

async function main(args: string[]): Promise<void> {
  const [first = ''] = args
  if (isHelp(first)) return console.log(HELP)
  if (first === '--version') return console.log(__ABOUT__.version)
  const [name, rest] = first === '' || first.startsWith('-') ? ['serve', args] : [first, args.slice(1)]
  const command = await COMMANDS.get(name)?.()
  if (!command) throw new UsageError(`unknown command "${name}"; see crosshatch --help`)
  return rest.some(isHelp) ? console.log(command.help) : command.run(rest)
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`crosshatch: ${errorMessage(error)}`)
  process.exitCode = error instanceof UsageError ? 2 : 1
})
