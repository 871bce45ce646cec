import { expect } from 'vitest'
import { answerMove, findWinningMoves, type Challenge } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { sideToMove } from '#machines/tic-tac-toe/rules/types.ts'

/** The definition of a forced win, played out through the game's own rules with no move left out. */
export function bruteForce({ board, moves: start }: Omit<Challenge, 'winIn'>) {
  const rules = rulesFor(board)
  const solver = sideToMove(start)
  const known = new Map<string, boolean>()

  /** Whether the solver wins from here, making at most `left` more moves. Either side may be to move. */
  function wins(moves: readonly number[], left: number): boolean {
    const { squares, legal, outcome } = rules.after(moves)
    if (outcome) return outcome.winner === solver
    if (left === 0) return false
    const key = `${left} ${squares} ${legal}`
    const result =
      known.get(key) ??
      (sideToMove(moves) === solver
        ? legal.some((square) => wins([...moves, square], left - 1))
        : legal.every((square) => wins([...moves, square], left)))
    known.set(key, result)
    return result
  }
  return wins
}

/** Checks the hint, and the verdict and the reply for every legal move. Returns how many moves win. */
export function compareWithBruteForce(position: Challenge): number {
  const { board, moves, winIn } = position
  const rules = rulesFor(board)
  const wins = bruteForce(position)
  const { legal } = rules.after(moves)
  const winners = legal.filter((square) => wins([...moves, square], winIn - 1)).sort((a, b) => a - b)
  expect(findWinningMoves(position)).toEqual(winners)

  for (const square of legal) {
    const played = [...moves, square]
    const replies = rules.after(played).legal
    const { keepsWin, reply } = answerMove(position, square)
    expect(keepsWin).toBe(winners.includes(square))
    expect(replies.length > 0 ? replies : [undefined]).toContain(reply)
    if (reply === undefined) continue
    // The reply holds out for as long as any reply does.
    for (let left = 1; left < winIn; left++) expect(wins([...played, reply], left)).toBe(wins(played, left))
  }
  return winners.length
}
