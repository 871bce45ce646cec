/* Where the search spends its depth. These numbers were tuned together by games: see docs/opponent.md. */

/** Depth is counted in eighths of a move, so that a forcing move can cost less than a quiet one. */
export const MOVE = 8
/** Threats and their blocks cost little, so a chain of threes is followed far enough to find a win by threes. */
export const BLOCK_COST = 5
export const THREE_COST = 5
export const FOUR_COST = 5
/** An open three is still answered this far beyond the last move. */
export const OVERTIME = 35
/** A position with no remembered move is seldom important, so it loses this much depth if it has more than two moves' worth. */
export const NOVELTY_COST = 7

/** Each of these limits has a part that is fixed and a part for each move of depth that is left. */
type Limit = readonly [fixed: number, perMove: number]
export const limitAt = (limit: Limit, depth: number): number =>
  limit[0] + (limit[1] * Math.max(0, depth)) / MOVE

/** A position that is judged this far above beta is not searched. */
export const SAFE_LEAD: Limit = [0, 24]
/** One that is judged this far below alpha is searched only for a win by fours. */
export const HOPELESS_LAG: Limit = [130, 75]
/** Both need this much more where a threat must be met, as such a position is harder to judge. */
export const THREAT_MARGIN = 220

/** How many moves are tried, and how much doubt there may be of each. */
export const WIDTH: Limit = [7, 3]
export const ROOT_WIDTH: Limit = [15, 2]
export const MOST_DOUBT: Limit = [100, 185]
/** The doubt of a move is how far its promise is below the best, plus this times how far the position is below alpha. */
export const LAG_DOUBT = 1.3

/** The promise that a move gains from refuting a sibling, from refuting the same last move, and at most from its history. */
export const KILLER_BONUS = 80
export const REPLY_BONUS = 130
export const HISTORY_BONUS = 175

const LEAST_REDUCTION = 3
const RANK_REDUCTION = 4.5
const DOUBT_REDUCTION = 0.05
const PRINCIPAL_RELIEF = 6
const LOGARITHMS = Float32Array.from({ length: 512 }, (_, value) => Math.log(value + 1))

/** The reduction of a move that is searched in full at once. */
export const IN_FULL = -1

/** How much less deeply to search a move of this rank and doubt. */
export function reductionFor(depth: number, rank: number, doubt: number, isPrincipal: boolean): number {
  if (rank === 0) return IN_FULL
  const lateness = LOGARITHMS[rank]! * LOGARITHMS[Math.max(0, depth) >> 3]!
  const reduction = LEAST_REDUCTION + RANK_REDUCTION * lateness + DOUBT_REDUCTION * doubt
  return Math.max(0, (reduction - (isPrincipal ? PRINCIPAL_RELIEF : 0)) | 0)
}
