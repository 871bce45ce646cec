import { isLocalPerson, MARKS, type Player, type Players, type Score } from './players.ts'

interface PlayerLine {
  /** The player as their latest game has them. */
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
  /** The lines of the statistics, by `lineKey`. */
  players: Map<string, PlayerLine>
  /** For each match, the games that each player won and the ties, by `scoreKey`. */
  scores: Map<string, number>
}

/** The people who have finished a game at this device. */
export interface People {
  ids: Set<string>
  /** For each name, the id of the last person who played under it. */
  idsByName: Map<string, string>
}

export interface Summary {
  boards: Map<string, BoardSummary>
  people: People
}

/**
 * The statistics have a line for each player at this device, through any change of name. A match on two devices has ids
 * of its own, so its players go by their names, and "You" and "Friend" have a line each.
 */
export function lineKey(player: Player, { idsByName }: People): string {
  const { id, name, role } = player
  if (!name) return role === 'first' || role === 'second' ? id : role
  return isLocalPerson(player) ? id : (idsByName.get(name) ?? `:${name}`)
}

/** Names one figure of the match between two players: the wins of one of them, or with null the ties. */
export function scoreKey(players: Players, winner: keyof Players | null): string {
  return JSON.stringify([MARKS.map((mark) => players[mark].id).sort(), winner && players[winner].id])
}

/** The stored games of the match between two players on a board, whichever marks and names they had. */
export function findScore({ boards }: Summary, board: string, players: Players): Score {
  const count = (winner: keyof Players | null): number =>
    boards.get(board)?.scores.get(scoreKey(players, winner)) ?? 0
  return { X: count('X'), O: count('O'), ties: count(null) }
}
