import fc from 'fast-check'
import { expect } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { bruteForce, compareWithBruteForce } from './bruteForce.ts'

/** A random game that avoids ending for as long as it can, and stops with this many squares left to play on. */
function randomGame(board: string, open: number, seed: number): number[] {
  const rules = rulesFor(board)
  const random = seededRandom(seed)
  const moves: number[] = []
  for (;;) {
    const { squares, legal, boards } = rules.after(moves)
    const isOpen = (square: number): boolean =>
      squares[square] === undefined && !boards?.[Number(rules.names[square]?.[0]) - 1]
    const quiet = legal.filter((square) => !rules.after([...moves, square]).outcome)
    if (quiet.length === 0 || [...squares.keys()].filter(isOpen).length <= open) return moves
    // Positions with a win at once would be nearly all of them, so most threats are blocked or not made.
    const isSafe = (square: number): boolean =>
      !rules.after([...moves, square]).legal.some((reply) => rules.after([...moves, square, reply]).outcome)
    const tries = Array.from({ length: 6 }, () => pick(quiet, random))
    moves.push(tries.find(isSafe) ?? pick(quiet, random))
  }
}

/** Compares the proof with brute force, and makes sure that wins of the full length and non-wins both came up. */
export function compareRandomPositions(board: string, open: number, winIn: number, numRuns: number): void {
  const seen = { fullLength: 0, noWin: 0 }
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.integer())), fc.nat(1), (seed, extra) => {
      const position = { board, moves: randomGame(board, open + extra, seed), winIn }
      if (compareWithBruteForce(position) === 0) seen.noWin++
      else if (!bruteForce(position)(position.moves, winIn - 1)) seen.fullLength++
    }),
    { seed: 1, numRuns },
  )
  expect(seen.fullLength).toBeGreaterThan(0)
  expect(seen.noWin).toBeGreaterThan(0)
}
