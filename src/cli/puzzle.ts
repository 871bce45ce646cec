import { explainError } from '#games/rulebound/text/describe/errors.ts'
import { solve } from '#machines/rulebound/engine/solver.ts'
import { checkFileSize, parseLevelFile, checkSolution, type Entry } from '#machines/rulebound/files.ts'
import { RuleboundError } from '#machines/rulebound/rules/errors.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { decode } from '#server/encoding.ts'
import { readFileArgument } from './file.ts'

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

export async function checkLevels(file: string): Promise<void> {
  for (const entry of await readLevels(file)) console.log(`${entry.id} ${check(entry)}`)
}

export async function solveLevels(file: string, ms: number): Promise<void> {
  for (const entry of await readLevels(file)) console.log(`${entry.id} ${solveWithin(ms, entry)}`)
}
