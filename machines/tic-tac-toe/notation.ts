import { TicTacToeError, type MoveFault } from './rules/errors.ts'
import type { Position, Rules } from './rules/types.ts'

/** How much of a wrong move an error repeats. */
const QUOTED_LENGTH = 12

export const quote = (written: string): string => written.slice(0, QUOTED_LENGTH)

export const formatMoves = (rules: Rules, moves: readonly number[]): string =>
  moves.map((move) => rules.names[move]).join(',')

export function findFault({ squares, legal, outcome }: Position, square: number): MoveFault | undefined {
  if (legal.includes(square)) return undefined
  if (square < 0) return 'unknownSquare'
  if (outcome) return 'afterTheEnd'
  return squares[square] === undefined ? 'wrongSmallBoard' : 'squareTaken'
}

/** Replays comma-separated moves through the rules. Throws an error that names the first wrong one. */
export function parseMoves(rules: Rules, text: string, before: readonly number[] = []): number[] {
  const moves = [...before]
  if (text.trim() === '') return moves
  for (const written of text.split(',').map((move) => move.trim())) {
    const square = rules.names.indexOf(written.toLowerCase())
    const code = findFault(rules.after(moves), square)
    if (code) throw new TicTacToeError({ code, number: moves.length + 1, text: quote(written) })
    moves.push(square)
  }
  return moves
}
