import type { Match } from '#machines/tic-tac-toe/match/types.ts'
import {
  isLevel,
  MARKS,
  type Level,
  type Mark,
  type Players,
  type Role,
} from '#machines/tic-tac-toe/players.ts'
import { findLevel, findOwnMark, findWinner, type Round } from '#machines/tic-tac-toe/round.ts'
import { t } from '../table.ts'
import { boardTitle, describeCause, describeStatus, featuredMark, levelName, personName } from './game.ts'

/** The name that sentences at the table use. A computer level goes by its character's, and someone with none by their mark. */
export function tableName(players: Players, mark: Mark, board: string): string {
  const { role } = players[mark]
  return isLevel(role) ? t(`character.${role}`) : personName(players, mark, board)
}

/** What to call a person who has no name. */
export const describeRole = (role: Exclude<Role, Level>): string =>
  role === 'you' || role === 'friend'
    ? t(`score.${role}`)
    : t('score.player', { number: role === 'first' ? 1 : 2 })

/** What a seat calls its player. */
export function seatName(players: Players, mark: Mark, board: string): string {
  const { name, role } = players[mark]
  if (name || isLevel(role)) return tableName(players, mark, board)
  // A watcher is a friend to neither player.
  if (MARKS.every((each) => players[each].role === 'friend'))
    return t('score.player', { number: MARKS.indexOf(mark) + 1 })
  return describeRole(role)
}

/** Who sits at a mark. */
export function describeSeat(
  players: Players,
  mark: Mark,
  board: string,
): { name: string; face?: Level; caption?: string } {
  const { role } = players[mark]
  const name = seatName(players, mark, board)
  return isLevel(role) ? { name, face: role, caption: levelName(role, board) } : { name }
}

export const isOwnWin = (round: Round): boolean => findWinner(round) === findOwnMark(round)

/** The status in large type. It speaks to the person directly when they are the only one at this device. */
export function describeHeadline(round: Round, name: string): string {
  if (featuredMark(round) !== findOwnMark(round)) return describeStatus(round, name)
  return isOwnWin(round) ? t('status.youWin') : t('status.yourTurn')
}

/** How a finished game ended, for someone who cannot see it on the table. */
export function describeOutcome(round: Round, players: Players): string {
  const winner = findWinner(round)
  return `${describeHeadline(round, winner ? tableName(players, winner, round.board) : '')} ${describeCause(round)}`.trim()
}

/** Whose match is open, and on which board, such as "Classic · vs Easy" or "Classic · Live with Sam". */
export function describeSetup(round: Round, { kind, players }: Match): string {
  const board = boardTitle(round.board)
  if (kind === 'here') {
    const level = findLevel(round)
    return level
      ? t('setup.withComputer', { board, level: levelName(level, round.board) })
      : t('setup.withFriend', { board })
  }
  const [friend, another] = MARKS.map((mark) => players[mark]).filter(({ role }) => role === 'friend')
  const name = another ? '' : friend?.name
  return name ? t(`setup.${kind}With`, { board, name }) : t(`setup.${kind}`, { board })
}
