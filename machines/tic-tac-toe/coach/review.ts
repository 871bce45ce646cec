import { verdicts } from '../opponent/solver.ts'
import type { Round } from '../round.ts'
import { isSolved, rulesFor } from '../rules/boards.ts'
import { otherSide, type Rules, type Side } from '../rules/types.ts'
import { explainMove, explainPunishment } from './lines.ts'
import { findReason } from './reasons.ts'
import type { Advice, Judgement, Reason } from './types.ts'

/** A move that costs its player this much of their chance is called a mistake. */
const MISTAKE = 0.15

/** A reviewed game. Moves are counted from 1, and `judgements[n]` is the position after move n. */
export interface Review {
  rules: Rules
  moves: readonly number[]
  /** A position that is still to be judged is undefined. */
  judgements: readonly (Judgement | undefined)[]
  resigned?: Side
}

/** `judged` holds the game's last positions, as many as the coach has come to. */
export function toReview(round: Round, judged: readonly Judgement[]): Review {
  const { moves, first, resigned } = round
  const waiting = Array.from({ length: moves.length + 1 - judged.length }, () => undefined)
  return {
    rules: rulesFor(round.board),
    moves,
    judgements: [...waiting, ...judged],
    resigned: resigned && (resigned === first ? 0 : 1),
  }
}

/** Null in a tie, and undefined in a game that is not over. */
const findWinningSide = ({ rules, moves, resigned }: Review): Side | null | undefined =>
  resigned === undefined ? rules.after(moves).outcome?.winner : otherSide(resigned)

/** The chance of whoever made this move, before it and after. */
function chancesAround({ judgements }: Review, move: number): [number, number] | undefined {
  const [before, after] = [judgements[move - 1]?.chance, judgements[move]?.chance]
  if (before === undefined || after === undefined) return undefined
  return move % 2 === 1 ? [before, after] : [1 - before, 1 - after]
}

/** How much of their chance a move cost its player. The coach's own choice costs nothing. */
function moveCost(review: Review, move: number): number {
  const [before = 0, after = 0] = chancesAround(review, move) ?? []
  return review.judgements[move - 1]?.best === review.moves[move - 1] ? 0 : before - after
}

export const isMistake = (review: Review, move: number): boolean => moveCost(review, move) >= MISTAKE

/**
 * The move that lost the game: the loser's last mistake, or failing that their costliest move.
 * In a tie it is the last win thrown away. Undefined until it is found, or if there is none, as in an unfinished game.
 */
export function turningPoint(review: Review): number | undefined {
  const { rules, moves, judgements } = review
  const winner = findWinningSide(review)
  if (winner === undefined) return undefined
  const losers = moves.map((_, ply) => ply + 1).filter((move) => winner !== (move - 1) % 2)
  const last = losers.findLast((move) => isMistake(review, move))
  if (last !== undefined || winner === null || isSolved(rules) || judgements.includes(undefined)) return last
  const costliest = losers.toSorted((a, b) => moveCost(review, b) - moveCost(review, a))[0]
  return costliest !== undefined && moveCost(review, costliest) > 0 ? costliest : undefined
}

const isFaulted = (review: Review, move: number): boolean =>
  isMistake(review, move) || move === turningPoint(review)

/** Marks a move and draws its point. A mistake has the better move beside it, and what it allowed or missed. */
export function reviewAdvice(review: Review, move: number): Advice {
  const { rules, moves, judgements } = review
  const played = moves[move - 1]
  if (played === undefined) return { notes: {}, lines: [] }
  const earlier = moves.slice(0, move - 1)
  const endsGame = rules.after([...earlier, played]).outcome !== null
  const [better, reply] = [judgements[move - 1]?.best, judgements[move]?.best]

  if (better === undefined || !isFaulted(review, move)) {
    // The board itself draws the line that ended the game.
    const lines = endsGame ? [] : explainMove(rules, earlier, played)
    return { notes: { [played]: { kind: 'justPlayed' } }, lines }
  }
  const allowed = reply === undefined ? [] : explainPunishment(rules, [...earlier, played], reply)
  const missed = endsGame ? [] : explainMove(rules, earlier, better)
  return {
    notes: { [played]: { kind: 'mistake' }, [better]: { kind: 'better' } },
    lines: allowed.length > 0 ? allowed : missed,
  }
}

/** What the coach says of a move. Chances are those of the player who made it. */
export type Comment =
  // On larger boards, where the coach can only estimate.
  | { code: 'chances'; after: number }
  | { code: 'likelyMistake' | 'probablyLost'; before: number; after: number; better: number }
  // On 3 x 3.
  | { code: 'sound'; reason: Reason }
  | { code: 'missedWin' | 'losingMove' | 'lostGame'; reason: Reason; better: number; betterReason: Reason }

/** Undefined until the positions before and after the move have been judged. */
export function commentOn(review: Review, move: number): Comment | undefined {
  const { rules, moves, judgements } = review
  const chances = chancesAround(review, move)
  const better = judgements[move - 1]?.best
  if (!chances || better === undefined) return undefined
  const [before, after] = chances
  const lost = move === turningPoint(review) && findWinningSide(review) !== null

  if (!isSolved(rules)) {
    if (!isFaulted(review, move)) return { code: 'chances', after }
    return { code: lost ? 'probablyLost' : 'likelyMistake', before, after, better }
  }

  const earlier = moves.slice(0, move - 1)
  const [reason, betterReason] = [moves[move - 1], better].map((square) => {
    const verdict = verdicts(rules, earlier).find((each) => each.square === square)
    return verdict && findReason(rules, earlier, verdict)
  })
  if (!reason || !betterReason) return undefined
  if (!isMistake(review, move)) return { code: 'sound', reason }
  if (after > 0) return { code: 'missedWin', reason, better, betterReason }
  return { code: lost ? 'lostGame' : 'losingMove', reason, better, betterReason }
}
