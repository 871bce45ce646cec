import { MARKS, playerKey, type Mark, type Player } from './players.ts'

export interface PlayerLine {
  player: Player
  wins: number
  losses: number
  ties: number
  /** Wins in a row, up to the latest game. */
  streak: number
  bestStreak: number
}

/** Raise this when results are summed in a new way. A cached summary with another number is then rebuilt. */
export const SUMMARY_REVISION = 2

export interface BoardSummary {
  revision: typeof SUMMARY_REVISION
  /** Games won by each mark, and ties. */
  endings: Score
  assisted: number
  players: Map<string, PlayerLine>
  /** For each pair of players, the games that each won and the ties. */
  meetings: Map<string, number>
}

export type Summary = Map<string, BoardSummary>

export type Score = Record<Mark | 'ties', number>

export const winKey = (winner: Player, loser: Player): string =>
  JSON.stringify([playerKey(winner), playerKey(loser), 'won'])

export const tieKey = (a: Player, b: Player): string => JSON.stringify([playerKey(a), playerKey(b)].sort())

/**
 * The two players as the statistics know them. A result calls a person with no name by their mark, but against the
 * computer that is one person whichever mark they hold, and here their name is empty.
 */
export function identifyPlayers(X: Player, O: Player): Record<Mark, Player> {
  const identify = (player: Player, opponent: Player): Player =>
    'level' in opponent && 'name' in player && MARKS.some((mark) => mark === player.name)
      ? { name: '' }
      : player
  return { X: identify(X, O), O: identify(O, X) }
}

/** Every game between these two on this board, whichever marks they held. */
export function scoreBetween(summary: Summary | undefined, board: string, x: Player, o: Player): Score {
  const count = (key: string): number => summary?.get(board)?.meetings.get(key) ?? 0
  const { X, O } = identifyPlayers(x, o)
  return { X: count(winKey(X, O)), O: count(winKey(O, X)), ties: count(tieKey(X, O)) }
}

export const gamesOn = ({ endings }: BoardSummary): number => endings.X + endings.O + endings.ties
