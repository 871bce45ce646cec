import { playerKey, type Mark, type Player } from './players.ts'

export interface PlayerLine {
  player: Player
  wins: number
  losses: number
  ties: number
  /** Wins in a row, up to the latest game. */
  streak: number
  bestStreak: number
}

export interface BoardSummary {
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

/** Every game between these two on this board, whichever marks they held. */
export function scoreBetween(summary: Summary | undefined, board: string, x: Player, o: Player): Score {
  const count = (key: string): number => summary?.get(board)?.meetings.get(key) ?? 0
  return { X: count(winKey(x, o)), O: count(winKey(o, x)), ties: count(tieKey(x, o)) }
}

export const gamesOn = ({ endings }: BoardSummary): number => endings.X + endings.O + endings.ties
