import type { Rules } from './rules/types.ts'

export const formatMoves = (rules: Rules, moves: readonly number[]): string =>
  moves.map((move) => rules.names[move]).join(',')

/** Replays comma-separated moves through the rules. Throws an error that names the first wrong one. */
export function parseMoves(rules: Rules, text: string, before: readonly number[] = []): number[] {
  const moves = [...before]
  if (text.trim() === '') return moves
  for (const written of text.split(',')) {
    const name = written.trim().toLowerCase()
    const { squares, legal, outcome } = rules.after(moves)
    const square = rules.names.indexOf(name)
    if (!legal.includes(square)) {
      const fault =
        square < 0
          ? 'is not a square on this board'
          : outcome
            ? 'comes after the end of the game'
            : squares[square] === undefined
              ? 'is not in the small board that must be played'
              : 'is on a square that is already taken'
      throw new RangeError(`Move ${moves.length + 1} ("${written.trim().slice(0, 12)}") ${fault}.`)
    }
    moves.push(square)
  }
  return moves
}
