import { otherMark, playerFor, type Level, type Mark, type Settings } from '#machines/tic-tac-toe/players.ts'
import {
  currentPosition,
  findWinner,
  isOver,
  tableSettings,
  markForSide,
  markToMove,
  whyNotCounted,
  type GameState,
} from '#machines/tic-tac-toe/round.ts'
import { isSolved, NAMED_BOARDS, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { TicTacToeError } from '#machines/tic-tac-toe/rules/errors.ts'
import { otherSide, sideToMove, type Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { boardOf, cellOf } from '#machines/tic-tac-toe/rules/ultimate.ts'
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

/** A square as people say it. */
export function placeName(layout: Layout, square: number): string {
  if (layout.id === 'ultimate')
    return t('place.inSmallBoard', {
      square: placeAmongNine(cellOf(square)),
      board: placeAmongNine(boardOf(square)),
    })
  return isSolved(layout) ? placeAmongNine(square) : (layout.names[square] ?? '')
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

export function playerName(settings: Settings, mark: Mark): string {
  const player = playerFor(settings, mark)
  return 'name' in player ? player.name : t('computer')
}

/** The mark that has won or is to move. It is null in a tie. */
export const featuredMark = (game: GameState): Mark | null =>
  isOver(game) ? findWinner(game) : markToMove(game.round)

/** Whose turn it is or how the game ended, for the player with this name. */
export function describeStatus(game: GameState, name: string): string {
  if (!isOver(game)) return t('status.turn', { name })
  return findWinner(game) ? t('status.wins', { name }) : t('status.tie')
}

/** The line under a result: thanks, or why the statistics leave this ending out. Misère first says who lost. */
export function describeEnding(game: GameState): string {
  const reason = whyNotCounted(game)
  const farewell = reason ? t(`notCounted.${reason}`) : t('status.thanks')
  const winner = findWinner(game)
  if (game.round.resigned) return `${t('status.resigned', { mark: game.round.resigned })} ${farewell}`
  if (!winner || game.settings.board !== 'misere') return farewell
  return `${t('status.lineLost', { mark: otherMark(winner) })} ${farewell}`
}

/** The last move as a sentence, for people who cannot see the board. */
export function describeLastMove(game: GameState, nameFor = playerName): string {
  const { round } = game
  const settings = tableSettings(game)
  const last = round.moves.at(-1)
  if (last === undefined) return ''
  const name = nameFor(settings, markForSide(round, otherSide(sideToMove(round.moves))))
  return t('status.played', { name, place: placeName(rulesFor(settings.board), last) })
}

/** A reminder of the board's rules. Classic needs one only at the start. */
export function describeRules(game: GameState): string {
  const { id, length } = rulesFor(game.settings.board)
  if (id === 'ultimate') {
    const [only = 0, another] = new Set(currentPosition(game).legal.map(boardOf))
    return another === undefined
      ? t('reminder.oneBoard', { board: placeAmongNine(only) })
      : t('reminder.anyBoard')
  }
  if (id === 'misere') return t('reminder.misere')
  return id === 'classic' && game.round.moves.length > 1 ? '' : t('reminder.line', { length })
}

export const describeError = (error: unknown): string | undefined =>
  error instanceof TicTacToeError ? t(`fault.${error.fault.code}`, error.fault) : undefined
