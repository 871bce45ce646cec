import { expect } from 'vitest'
import { answerMove, findWinningMoves } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { parsePuzzle, type Puzzle } from '#machines/tic-tac-toe/daily/puzzles/record.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { sideToMove } from '#machines/tic-tac-toe/rules/types.ts'
import { suits } from '../../../../scripts/daily/find.ts'
import { planFor } from '../../../../scripts/daily/plan.ts'

export const PUZZLES = WEEKS.flat().map(parsePuzzle)

/** Plays every solution. At each step the win takes exactly the moves that are left, and the rules confirm its end. */
function playSolutions(position: Puzzle): void {
  const { board, moves, winIn } = position
  const winners = findWinningMoves(position)
  expect(winners).not.toEqual([])
  expect(findWinningMoves({ board, moves, winIn: winIn - 1 })).toEqual([])
  for (const square of winners) {
    const { keepsWin, reply } = answerMove(position, square)
    expect(keepsWin).toBe(true)
    if (reply !== undefined) playSolutions({ board, moves: [...moves, square, reply], winIn: winIn - 1 })
    else expect(rulesFor(board).after([...moves, square]).outcome?.winner).toBe(sideToMove(moves))
  }
}

/** Proves a puzzle, and checks that it suits its day and that no call a player can cause is over the budget. */
export function proveDay(index: number): void {
  const puzzle = PUZZLES[index]
  playSolutions(puzzle)
  expect(suits(puzzle, planFor(index))).toBe(true)
}
