import { Prover } from '#machines/tic-tac-toe/daily/proof/prover.ts'
import type { Puzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { SYMMETRIES, turnMoves } from '#machines/tic-tac-toe/daily/puzzles/symmetry.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { placeMarks } from '#machines/tic-tac-toe/rules/grid.ts'

/** The position in each of its eight orientations, whatever the order of its moves. */
export function picturesOf({ board, moves }: Omit<Puzzle, 'winIn'>): string[] {
  const { width, names } = rulesFor(board)
  return Array.from({ length: SYMMETRIES }, (_, symmetry) =>
    [board, ...placeMarks(names.length, turnMoves(moves, width, symmetry))].join(),
  )
}

/** How many of the solver's moves in the main line are forced blocks, or the only legal ones. */
export function countForcedMoves({ board, moves, winIn }: Puzzle, budget: number): number {
  if (winIn === 1) return 0
  const prover = new Prover({ board, moves }, budget)
  const square = prover.legalMoves.find((move) => prover.keepsWin(move, winIn))
  const reply = square === undefined ? undefined : prover.answer(square, winIn).reply
  if (square === undefined || reply === undefined) throw new Error(`There is no win in exactly ${winIn}.`)
  const rest = { board, moves: [...moves, square, reply], winIn: winIn - 1 }
  return (prover.hasChoice(winIn) ? 0 : 1) + countForcedMoves(rest, budget)
}

/** Whether a first move wins by leaving both ends of one row open, which is too plain to be a puzzle. */
export function isOpenRow({ board, moves }: Puzzle, square: number): boolean {
  if (board === 'ultimate') return false
  const { width } = rulesFor(board)
  const reply = new Prover({ board, moves }).answer(square, 2).reply ?? square
  const [last = square] = new Prover({ board, moves: [...moves, square, reply] }).winningMoves(1)
  const across = (to: number): number => (to % width) - (square % width)
  const down = (to: number): number => Math.floor(to / width) - Math.floor(square / width)
  return across(reply) * down(last) === down(reply) * across(last)
}

/** A call of the proof that a player can cause: the answer to a move or, with no square, a hint. */
export interface Call {
  position: Puzzle
  square?: number
  /** How many positions it visits. */
  cost: number
}

/** Makes every call at each step of each solution. Throws `OverBudget` if one of them is too long. */
export function listCalls(position: Puzzle, budget: number): Call[] {
  const { board, moves, winIn } = position
  const prover = new Prover(position, budget)
  prover.winningMoves(winIn)
  const calls: Call[] = [{ position, cost: prover.positions }]
  for (const square of prover.legalMoves) {
    prover.startAfresh()
    const { keepsWin, reply } = prover.answer(square, winIn)
    calls.push({ position, square, cost: prover.positions })
    if (keepsWin && reply !== undefined)
      calls.push(...listCalls({ board, moves: [...moves, square, reply], winIn: winIn - 1 }, budget))
  }
  return calls
}
