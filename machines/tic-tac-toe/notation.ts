import type { Rules } from './rules/types.ts'

export const formatMoves = (rules: Rules, moves: readonly number[]): string =>
  moves.map((move) => rules.nameOf(move)).join(',')

/** Replays comma-separated moves through the rules. Throws an error that names the first wrong one. */
export function parseMoves(rules: Rules, text: string): number[] {
  const moves: number[] = []
  if (text.trim() === '') return moves
  for (const written of text.split(',')) {
    const name = written.trim().toLowerCase()
    const { squares, legal, outcome } = rules.after(moves)
    const square = squares.findIndex((_, index) => rules.nameOf(index) === name)
    if (!legal.includes(square)) {
      const fault =
        square < 0
          ? 'is not a square on this board'
          : outcome
            ? 'comes after the end of the game'
            : 'is on a square that is already taken'
      throw new RangeError(`Move ${moves.length + 1} ("${written.trim().slice(0, 12)}") ${fault}.`)
    }
    moves.push(square)
  }
  return moves
}
