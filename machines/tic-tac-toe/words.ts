import { displayName, playerOf, type Mark } from './players.ts'
import { markOf, markToMove, positionOf, winnerOf, type Table } from './round.ts'
import { isSolved, rulesOf } from './rules/boards.ts'
import { otherSide, sideToMove, type Rules } from './rules/types.ts'
import { boardOf, cellOf } from './rules/ultimate.ts'

export const PLACES =
  'top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right'.split(
    ',',
  )

/** A square as people say it. */
export function placeName(rules: Rules, square: number): string | undefined {
  if (rules.id === 'ultimate') return `${PLACES[cellOf(square)]} of the ${PLACES[boardOf(square)]} board`
  return (isSolved(rules) ? PLACES : rules.names)[square]
}

/** A reminder of the board's rules. Classic needs one only at the start. */
export function reminder(table: Table): string {
  const { id, length } = rulesOf(table.settings.board)
  if (id === 'ultimate') {
    const [only, another] = new Set(positionOf(table).legal.map(boardOf))
    return `Play in ${another === undefined ? `the ${PLACES[only ?? 0]}` : 'any open'} board.`
  }
  if (id === 'misere') return 'Three in a row loses.'
  return id === 'classic' && table.round.moves.length > 1 ? '' : `Get ${length} in a row.`
}

export const nameAt = ({ settings }: Table, mark: Mark): string => displayName(playerOf(settings, mark))

/** The last move as a sentence, for people who cannot see the board. */
export function describeLastMove(table: Table): string {
  const { moves } = table.round
  const last = moves.at(-1)
  if (last === undefined) return ''
  return `${nameAt(table, markOf(table.round, otherSide(sideToMove(moves))))} played ${placeName(rulesOf(table.settings.board), last)}.`
}

/** Whose turn it is or how the game ended, with the name apart so that a view can shorten it. */
export function headline(table: Table): { mark: Mark | null; name: string; rest: string } {
  const { outcome } = positionOf(table)
  const mark = outcome ? winnerOf(table) : markToMove(table.round)
  if (!mark) return { mark, name: '', rest: 'It’s a tie!' }
  return { mark, name: nameAt(table, mark), rest: outcome ? ' wins!' : '’s turn' }
}
