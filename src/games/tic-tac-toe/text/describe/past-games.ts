import type { PastGame } from '#machines/tic-tac-toe/past/game.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import type { GameState } from '#machines/tic-tac-toe/round.ts'
import { t } from '../past-games.ts'
import { dateFormat } from './dates.ts'
import { describeSeat } from './table.ts'
import { boardTitle } from './game.ts'

export interface PastGameText extends Record<Mark, string> {
  result: string
  details: string
  date: string
}

/** A backup can hold a time that no calendar has. */
const describeDate = (at: number): string =>
  Number.isNaN(new Date(at).getTime())
    ? t('game.noDate')
    : dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(at)

function describePlayer({ settings }: GameState, mark: Mark): string {
  const { name, caption } = describeSeat(settings, mark)
  return caption ? t('opponent.level', { name, level: caption }) : name
}

function describeResult({ data }: PastGame, { settings }: GameState): string {
  if (!data.winner) return t('game.tie')
  const { name } = describeSeat(settings, data.winner)
  if (data.resigned) return t('game.wonByResignation', { name })
  const isUnnamed = ['', settings.symbol].includes(settings.names[0])
  const isYou = isUnnamed && settings.opponent !== 'friend' && data.winner === settings.symbol
  return isYou ? t('game.youWon') : t('game.won', { name })
}

/** What a row of the list says. `state` is the same game, replayed. */
export function describePastGame(game: PastGame, state: GameState): PastGameText {
  const { board, assisted } = game.data
  return {
    X: describePlayer(state, 'X'),
    O: describePlayer(state, 'O'),
    result: describeResult(game, state),
    details: t(assisted ? 'game.assistedDetails' : 'game.details', {
      board: boardTitle(board),
      moves: state.round.moves.length,
    }),
    date: describeDate(game.at),
  }
}
