import { explainError } from '#games/rulebound/text/describe/errors.ts'
import { solve } from '#machines/rulebound/engine/solver.ts'
import { checkFileSize, parseLevelFile, checkSolution, type Entry } from '#machines/rulebound/files.ts'
import { RuleboundError } from '#machines/rulebound/rules/errors.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { decode } from '#server/encoding.ts'
import { readFileArgument, readWithOperand, UsageError, wholeNumber, type Command } from './arguments.ts'

const DEFAULT_MS = 10_000
const SEARCH_BYTES = 600_000_000

async function readLevels(file: string): Promise<Entry[]> {
  try {
    return parseLevelFile(decode(await readFileArgument(file, checkFileSize)).text)
  } catch (cause) {
    throw cause instanceof RuleboundError ? new Error(explainError(cause), { cause }) : cause
  }
}

function check(entry: Entry): string {
  try {
    if ('error' in entry) throw entry.error
    return `won ${checkSolution(entry.level).length}`
  } catch (error) {
    process.exitCode = 1
    return `failed: ${explainError(error)}`
  }
}

function solveWithin(ms: number, entry: Entry): string {
  if ('error' in entry) {
    console.error(`crosshatch: level ${entry.id}: ${explainError(entry.error)}`)
    process.exitCode = 1
    return 'unsolved'
  }
  const board = getBoard(entry.level)
  const result = solve({ board, things: board.things, ms: ms * 0.97, bytes: SEARCH_BYTES }, performance)
  return result.type === 'solved' ? `solved ${result.moves}` : 'unsolved'
}

export const puzzleCommand: Command = {
  help: `Usage: crosshatch puzzle check FILE
       crosshatch puzzle solve FILE [--ms N]

FILE holds Rulebound levels, or a level set of the Keke AI Competition.

  check    replays each level's solution, and prints "ID won N" or "ID failed: REASON"
  solve    ignores the solutions, and prints "ID solved MOVES" or "ID unsolved"
  --ms N   the most time for a level, in milliseconds (default ${DEFAULT_MS})`,

  async run([action, ...args]) {
    if (action !== 'check' && action !== 'solve')
      throw new UsageError(`puzzle needs "check" or "solve"${action ? `, not "${action}"` : ''}`)
    const [file, options] = readWithOperand(args, 'FILE', action === 'solve' ? ['ms'] : [])
    const ms = wholeNumber('ms', options.ms ?? String(DEFAULT_MS), 1, 3_600_000)
    for (const entry of await readLevels(file))
      console.log(`${entry.id} ${action === 'check' ? check(entry) : solveWithin(ms, entry)}`)
  },
}
