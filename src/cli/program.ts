// Every command, with its options and help. An action imports its code only when it runs, so that no command waits
// for the libraries of another.
import { Command, Option } from 'commander'
import { ANSWER_STYLES, type Corrections } from '#machines/choices/reading.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import { UsageError } from './errors.ts'
import type { ServerOptions } from './hosting.ts'
import type { MoveOptions } from './move.ts'
import {
  certOption,
  dataOption,
  hostOption,
  keyOption,
  msOption,
  portOption,
  someText,
  wholeNumber,
} from './options.ts'

/** Where the build has put the files that the commands need. */
interface BuiltFiles {
  site: string
  jobScript: URL
}

const fullName = (command: Command): string =>
  command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name()

/** Commander would only count the arguments that are too many. This names the first of them. */
function refuseExtraArguments(command: Command): void {
  const extra = command.args[command.registeredArguments.length]
  if (extra === undefined) return
  // A mistyped command arrives as an argument of the default one.
  const helpful = command.name() === 'serve' ? 'crosshatch' : fullName(command)
  throw new UsageError(`unexpected argument "${extra}"; see ${helpful} --help`)
}

/** The action of a command that only groups others. Commander would print its whole help as the error. */
function askForSubcommand(_options: unknown, group: Command): never {
  const names = group.commands.map((command) => `"${command.name()}"`)
  throw new UsageError(`${group.name()} needs ${names.join(' or ')}`)
}

/** An option before a subcommand would be ignored, and `--data` would then name the wrong classroom. */
function refuseEarlyOptions(group: Command, subcommand: Command): void {
  const early = group.options.find((option) => group.getOptionValueSource(option.attributeName()) === 'cli')
  if (early) throw new UsageError(`${early.long} cannot come before ${subcommand.name()}`)
}

function addServe(program: Command, { site }: BuiltFiles): void {
  program
    .command('serve', { isDefault: true })
    .summary('serve the game and its live rooms (the default)')
    .description('Serves the game to a browser, with rooms for playing a friend live.')
    .addOption(portOption(4173))
    .addOption(hostOption())
    .addOption(dataOption('the folder of the rooms, made with the first one'))
    .addOption(certOption())
    .addOption(keyOption())
    .addHelpText(
      'after',
      '\nSet DATABASE_URL to a postgres:// address to keep the rooms in PostgreSQL instead.',
    )
    .action(async (options: ServerOptions) => (await import('./serve.ts')).serve(site, options))
}

function addPlay(program: Command): void {
  program
    .command('play')
    .summary('play tic-tac-toe in the terminal')
    .description(
      "Plays tic-tac-toe in the terminal, against a friend or the computer. Type a square's number to play it, or q to quit.",
    )
    .action(async () => (await import('./play.ts')).play())
}

function addMove(program: Command): void {
  program
    .command('move')
    .summary("print the computer's move for each line of moves")
    .description(
      "For each input line of comma-separated moves, prints the computer's move. An empty line is the start of a game.",
    )
    .requiredOption('--board <B>', 'classic, misere, ultimate, gomoku, or WxHxK such as 4x4x3', someText)
    .addOption(new Option('--level <L>', 'how well the computer plays').choices(LEVELS).makeOptionMandatory())
    .addOption(msOption('the most time for a move, in milliseconds', 1000))
    .option(
      '--seed <N>',
      'repeats the same choices among equal moves (default: random)',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
    )
    .action(async (options: MoveOptions) => (await import('./move.ts')).printMoves(options))
}

function addPuzzle(program: Command): void {
  const fileHelp = 'Rulebound levels, or a level set of the Keke AI Competition'
  const puzzle = program
    .command('puzzle')
    .summary('replay or solve the Rulebound levels in a file')
    .action(askForSubcommand)
  puzzle
    .command('check')
    .description(`Replays each level's solution, and prints "ID won N" or "ID failed: REASON".`)
    .argument('<FILE>', fileHelp)
    .action(async (file: string) => (await import('./puzzle.ts')).checkLevels(file))
  puzzle
    .command('solve')
    .description(
      'Ignores the solutions, and prints "ID solved MOVES" or "ID unsolved". --ms limits the time.',
    )
    .argument('<FILE>', fileHelp)
    .addOption(msOption('the most time for a level, in milliseconds', 10_000))
    .action(async (file: string, { ms }: { ms: number }) =>
      (await import('./puzzle.ts')).solveLevels(file, ms),
    )
}

const QUESTIONS_OUTPUT = `
Prints JSON: "questions" lists those that can be used, "skipped" gives the line
and reason for each of the others, and "warnings" says what to check.
Exits with 1 if none can be used.`

function addQuestions(program: Command): void {
  program
    .command('questions')
    .summary('show what Choices reads in a question file')
    .action(askForSubcommand)
    .command('check')
    .description('Reads FILE as the Choices classroom would import it, and changes nothing.')
    .argument('<FILE>', "a CSV, tab-separated, xlsx (Kahoot's template too), GIFT or Aiken file")
    .option('--encoding <NAME>', "the file's encoding, such as windows-1250, in place of the guess", someText)
    .addOption(new Option('--answers <STYLE>', 'how a table names the correct answer').choices(ANSWER_STYLES))
    .addHelpText('after', QUESTIONS_OUTPUT)
    .action(async (file: string, corrections: Corrections) =>
      (await import('./questions.ts')).checkQuestions(file, corrections),
    )
}

function addClassroom(program: Command, { site, jobScript }: BuiltFiles): void {
  const classroom = program
    .command('classroom')
    .summary('serve Choices to a class, with logins and reports')
    .description(
      "Serves the site with logins, shared scores and a teacher's pages for Choices, and with live rooms.",
    )
    .addOption(portOption(4180))
    .addOption(hostOption())
    .addOption(dataOption())
    .addOption(certOption())
    .addOption(keyOption())
    .addHelpText('after', '\nSet DATABASE_URL to a postgres:// address to use PostgreSQL instead.')
    .hook('preSubcommand', refuseEarlyOptions)
    .action(async (options: ServerOptions) =>
      (await import('./classroom/server.ts')).serveClassroom({ site, jobScript, ...options }),
    )
  classroom
    .command('add-teacher')
    .description('Creates a teacher or resets the password, read from a prompt or standard input.')
    .argument('<NAME>', "the teacher's username")
    .addOption(dataOption())
    .action(async (name: string, { data }: { data: string }) =>
      (await import('./classroom/teacher.ts')).addTeacherIn(data, name),
    )
  classroom
    .command('backup')
    .description('Copies the SQLite database to FILE, even while the server is running.')
    .argument('<FILE>', 'the copy, which must not exist yet')
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) =>
      (await import('./classroom/backup.ts')).backUp(data, file),
    )
}

export function createProgram(files: BuiltFiles): Command {
  // The commands inherit these settings, so they come first.
  const program = new Command('crosshatch')
    .version(__ABOUT__.version, '--version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand(false)
    .enablePositionalOptions()
    .allowExcessArguments()
    .hook('preAction', (_program, command) => refuseExtraArguments(command))
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .trim()
            .replace(/^error/, 'crosshatch')
            .replaceAll('\n', ' ')}\n`,
        ),
    })
  addServe(program, files)
  addPlay(program)
  addMove(program)
  addPuzzle(program)
  addQuestions(program)
  addClassroom(program, files)
  return program
}
