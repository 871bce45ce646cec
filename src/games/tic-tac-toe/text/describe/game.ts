import { isLevel, otherMark, type Level, type Mark, type Players } from '#machines/tic-tac-toe/players.ts'
import {
  currentPosition,
  findWinner,
  isOver,
  markForSide,
  markToMove,
  whyNotCounted,
  type Round,
} from '#machines/tic-tac-toe/round.ts'
import { isSolved, NAMED_BOARDS, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { otherSide, sideToMove, type Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { boardOf, cellOf } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { playsStones } from '../../board/geometry.ts'
import { t } from '../table.ts'

const PLACES = [
  'topLeft',
  'topMiddle',
  'topRight',
  'middleLeft',
  'centre',
  'middleRight',
  'bottomLeft',
  'bottomMiddle',
  'bottomRight',
] as const

const placeAmongNine = (index: number): string => t(`place.${PLACES[index] ?? 'centre'}`)

/** A column's letter or a square's name, for reading. A small l looks like the digit 1, so it is written as a capital. */
export const legibleName = (name: string): string => name.replace('l', 'L')

/** What a mark is called on a board: X or O, or else the colour of its stones. */
export const markName = (mark: Mark, board: string): string =>
  playsStones(board) ? t(`stone.${mark}`) : mark

/** A square as people say it. */
export function placeName(layout: Layout, square: number): string {
  if (layout.id === 'ultimate')
    return t('place.inSmallBoard', {
      square: placeAmongNine(cellOf(square)),
      board: placeAmongNine(boardOf(square)),
    })
  return isSolved(layout) ? placeAmongNine(square) : legibleName(layout.names[square] ?? '')
}

export function boardTitle(board: string): string {
  const named = NAMED_BOARDS.find((id) => id === board)
  return named ? t(`boardTitle.${named}`) : t('boardTitle.custom', rulesFor(board))
}

/** Only on 3 x 3 is the top level proved never to lose. */
export function levelName(level: Level, board: string): string {
  if (level !== 'best') return t(`level.${level}`)
  return t(isSolved(rulesFor(board)) ? 'level.unbeatable' : 'level.expert')
}

/** A person's name, or else their mark's. Two who share a name have their marks after it. */
export const personName = (players: Players, mark: Mark, board: string): string =>
  players[mark].name.replace(` (${mark})`, ` (${markName(mark, board)})`) || markName(mark, board)

export const playerName = (players: Players, mark: Mark, board: string): string =>
  isLevel(players[mark].role) ? t('computer') : personName(players, mark, board)

/** The mark that has won or is to move. It is null in a tie. */
export const featuredMark = (round: Round): Mark | null =>
  isOver(round) ? findWinner(round) : markToMove(round)

/** Whose turn it is or how the game ended, for the player with this name. */
export function describeStatus(round: Round, name: string): string {
  if (!isOver(round)) return t('status.turn', { name })
  return findWinner(round) ? t('status.wins', { name }) : t('status.tie')
}

/** How a game ended, where the board does not show it: who resigned, or who lost in misère. It is otherwise empty. */
export function describeCause(round: Round): string {
  const winner = findWinner(round)
  if (round.resigned) return t('status.resigned', { mark: markName(round.resigned, round.board) })
  return winner && round.board === 'misere' ? t('status.lineLost', { mark: otherMark(winner) }) : ''
}

/** The line under a result: thanks, or why the statistics leave this ending out. */
export function describeFarewell(round: Round): string {
  const reason = whyNotCounted(round)
  return reason ? t(`notCounted.${reason}`) : t('status.thanks')
}

/** The last move as a sentence, for people who cannot see the board. */
export function describeLastMove(round: Round, players: Players, nameFor = playerName): string {
  const last = round.moves.at(-1)
  if (last === undefined) return ''
  const name = nameFor(players, markForSide(round, otherSide(sideToMove(round.moves))), round.board)
  return t('status.played', { name, place: placeName(rulesFor(round.board), last) })
}

/** A reminder of the board's rules. Classic needs one only at the start. */
export function describeRules(round: Round): string {
  const { id, length } = rulesFor(round.board)
  if (id === 'ultimate') {
    const [only = 0, another] = new Set(currentPosition(round).legal.map(boardOf))
    return another === undefined
      ? t('reminder.oneBoard', { board: placeAmongNine(only) })
      : t('reminder.anyBoard')
  }
  if (id === 'misere') return t('reminder.misere')
  return id === 'classic' && round.moves.length > 1 ? '' : t('reminder.line', { length })
}
