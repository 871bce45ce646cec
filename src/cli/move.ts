import { createInterface } from 'node:readline'
import { describeError } from '#games/tic-tac-toe/text/describe/errors.ts'
import { deadlineIn } from '#machines/core/clock.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { hash } from '#machines/core/hash.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import type { Level } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { Rules } from '#machines/tic-tac-toe/rules/types.ts'
import { UsageError } from './errors.ts'

const WARM_UP_MS = 40

export interface MoveOptions {
  board: string
  level: Level
  ms: number
  seed?: number
}

function findRules(board: string): Rules {
  try {
    return rulesFor(board)
  } catch (cause) {
    throw new UsageError(`--board: ${describeError(cause) ?? errorMessage(cause)}`, { cause })
  }
}

/** Prints the computer's move for each line of standard input. */
export async function printMoves({ board, level, ms, seed = Math.random() }: MoveOptions): Promise<void> {
  const rules = findRules(board)

  // The engine's tables are built now, so that the first line does not pay for them.
  chooseMove(
    { board: rules.id, moves: [], level, seed: 0 },
    deadlineIn(performance, Math.min(ms, WARM_UP_MS)),
  )

  let number = 0
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // A little is kept back for leaving the search and printing.
    const isTimeUp = deadlineIn(performance, ms * 0.98 - 1)
    number++
    try {
      const moves = parseMoves(rules, line)
      if (rules.after(moves).outcome) throw new Error('The game is already over.')
      const square = chooseMove(
        { board: rules.id, moves, level, seed: hash(`${seed} ${moves.join()}`) },
        isTimeUp,
      )
      console.log(rules.names[square])
    } catch (cause) {
      process.stdin.destroy()
      throw new UsageError(`line ${number}: ${describeError(cause) ?? errorMessage(cause)}`, { cause })
    }
  }
}
