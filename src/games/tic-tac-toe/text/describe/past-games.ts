import type { PastGame } from '#machines/tic-tac-toe/past/machine.ts'
import type { Finished } from '#machines/tic-tac-toe/result.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { t } from '../past-games.ts'
import { dateFormat } from './dates.ts'
import { describeSeat, seatName } from './table.ts'
import { boardTitle } from './game.ts'

export interface PastGameText extends Record<Mark, string> {
  result: string
  details: string
  date: string
}

/** A backup can hold a time that no calendar has. */
export const describeDate = (at: number): string =>
  Number.isNaN(new Date(at).getTime())
    ? t('game.noDate')
    : dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(at)

function describePlayer(game: Finished, mark: Mark): string {
  const { name, caption } = describeSeat(game, mark, game.board)
  return caption ? t('opponent.level', { name, level: caption }) : name
}

function describeResult(game: Finished): string {
  if (!game.winner) return t('game.tie')
  const winner = game[game.winner]
  const name = seatName(game, game.winner, game.board)
  if (game.resigned) return t('game.wonByResignation', { name })
  return winner.role === 'you' && !winner.name ? t('game.youWon') : t('game.won', { name })
}

/** What a row of the list says of a game that had this many moves. */
export const describePastGame = ({ data, at }: PastGame, moves: number): PastGameText => ({
  X: describePlayer(data, 'X'),
  O: describePlayer(data, 'O'),
  result: describeResult(data),
  details: t(data.assisted ? 'game.assistedDetails' : 'game.details', {
    board: boardTitle(data.board),
    moves,
  }),
  date: describeDate(at),
})
