import type { Match } from '#machines/tic-tac-toe/match.ts'
import { playerFor, type Level, type Mark, type Settings } from '#machines/tic-tac-toe/players.ts'
import { findWinner, isOver, nextMover, type GameState } from '#machines/tic-tac-toe/round.ts'
import { t } from '../table.ts'
import { boardTitle, describeStatus, featuredMark, levelName } from './game.ts'

/** The name that sentences at the table use. A computer level goes by its character's. */
export function tableName(settings: Settings, mark: Mark): string {
  const player = playerFor(settings, mark)
  return 'name' in player ? player.name : t(`character.${player.level}`)
}

/** Who sits at a mark. A person with no name is stored under their mark, but shown as "You" or by number. */
export function describeSeat(
  settings: Settings,
  mark: Mark,
  match?: Match,
): { name: string; face?: Level; caption?: string } {
  const player = playerFor(settings, mark)
  const name = tableName(settings, mark)
  if ('level' in player) return { name, face: player.level, caption: levelName(player.level, settings.board) }
  if (name !== mark) return { name }
  if (match?.mark) return { name: t(mark === settings.symbol ? 'score.you' : 'score.friend') }
  if (settings.opponent !== 'friend') return { name: t('score.you') }
  return { name: t('score.player', { number: mark === settings.symbol ? 1 : 2 }) }
}

/** The mark of the one person at this device, who is playing the computer or a distant friend. */
const ownMark = ({ settings, round }: GameState): Mark | undefined =>
  round.match?.mark ?? (settings.opponent === 'friend' ? undefined : settings.symbol)

export const isOwnWin = (game: GameState): boolean => findWinner(game) === ownMark(game)

/** The status in large type. It speaks to the person directly when they are the only one at this device. */
export function describeHeadline(game: GameState, name: string): string {
  if (featuredMark(game) !== ownMark(game)) return describeStatus(game, name)
  return isOwnWin(game) ? t('status.youWin') : t('status.yourTurn')
}

/** What a match by link is waiting for, if that is not a move on this device. */
export function describeLinkWait(game: GameState): string | undefined {
  const { match, moves } = game.round
  if (match?.kind !== 'link' || nextMover(game) === 'person') return undefined
  if (match.sent !== moves.length) return t('status.sendLink')
  return isOver(game) ? undefined : t('status.awaitLink')
}

/** The board and the opponent, such as "Classic · vs Easy". */
export function describeSetup({ board, opponent }: Settings, match?: Match): string {
  if (match) return t(`setup.${match.kind}`, { board: boardTitle(board) })
  return opponent === 'friend'
    ? t('setup.withFriend', { board: boardTitle(board) })
    : t('setup.withComputer', { board: boardTitle(board), level: levelName(opponent, board) })
}
