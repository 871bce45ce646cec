import { displayName, playerOf, type Mark } from './players.ts'
import { markOf, markToMove, positionOf, winnerOf, type Table } from './round.ts'
import { otherSide, sideToMove } from './rules/types.ts'

const PLACES =
  'top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right'

export const placeName = (square: number): string => PLACES.split(',')[square] ?? ''

export const nameAt = ({ settings }: Table, mark: Mark): string => displayName(playerOf(settings, mark))

/** The last move as a sentence, for people who cannot see the board. */
export function describeLastMove(table: Table): string {
  const { moves } = table.round
  const last = moves.at(-1)
  if (last === undefined) return ''
  return `${nameAt(table, markOf(table.round, otherSide(sideToMove(moves))))} played ${placeName(last)}.`
}

/** Whose turn it is or how the game ended, with the name apart so that a view can shorten it. */
export function headline(table: Table): { mark: Mark | null; name: string; rest: string } {
  const { outcome } = positionOf(table)
  const mark = outcome ? winnerOf(table) : markToMove(table.round)
  if (!mark) return { mark, name: '', rest: 'It’s a tie!' }
  return { mark, name: nameAt(table, mark), rest: outcome ? ' wins!' : '’s turn' }
}
