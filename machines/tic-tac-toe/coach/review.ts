import { verdicts } from '../opponent/solver.ts'
import { isSolved } from '../rules/boards.ts'
import type { Rules } from '../rules/types.ts'
import { placeName } from '../words.ts'
import type { Judgement } from './advice.ts'
import { reasonFor } from './reasons.ts'

/** A move that costs its player this much of their chance is called a mistake. */
const MISTAKE = 0.15

/** A reviewed game. Moves are counted from 1, and `judgements[n]` is the position after move n. */
export interface Review {
  rules: Rules
  moves: readonly number[]
  judgements: readonly Judgement[]
}

/** The chance of whoever made this move, before it and after. */
function chancesAround({ judgements }: Review, move: number): [number, number] | undefined {
  const [before, after] = [judgements[move - 1]?.chance, judgements[move]?.chance]
  if (before === undefined || after === undefined) return undefined
  return move % 2 === 1 ? [before, after] : [1 - before, 1 - after]
}

/** Nothing, for the very move that the coach would have played. */
function costOf(review: Review, move: number): number {
  const [before = 0, after = 0] = chancesAround(review, move) ?? []
  return review.judgements[move - 1]?.best === review.moves[move - 1] ? 0 : before - after
}

export const isMistake = (review: Review, move: number): boolean => costOf(review, move) >= MISTAKE

/**
 * The move that lost the game: the loser's last mistake, or failing that their costliest move.
 * In a tie it is the last win thrown away. Undefined until every position is judged, or if there is none.
 */
export function turningPoint(review: Review): number | undefined {
  const { rules, moves, judgements } = review
  if (judgements.length <= moves.length) return undefined
  const winner = rules.after(moves).outcome?.winner ?? null
  const losers = moves.map((_, ply) => ply + 1).filter((move) => winner !== (move - 1) % 2)
  const last = losers.findLast((move) => isMistake(review, move))
  if (last !== undefined || winner === null || isSolved(rules)) return last
  const costliest = losers.toSorted((a, b) => costOf(review, b) - costOf(review, a))[0]
  return costliest !== undefined && costOf(review, costliest) > 0 ? costliest : undefined
}

const percent = (chance: number): string => `${Math.round(100 * chance)}%`

/** What the coach says of a move, after "X played centre." */
export function commentOn(review: Review, move: number): string {
  const { rules, moves, judgements } = review
  const chances = chancesAround(review, move)
  const best = judgements[move - 1]?.best
  if (!chances || best === undefined) return ''
  const [before, after] = chances
  const isTurningPoint = move === turningPoint(review)
  const lost = isTurningPoint && rules.after(moves).outcome?.winner !== null

  if (!isSolved(rules)) {
    if (!isTurningPoint && !isMistake(review, move)) return `Their chances stand at about ${percent(after)}.`
    const better = rules.id === 'ultimate' ? 'The star' : placeName(rules, best)
    return `${lost ? 'This probably lost the game' : 'A likely mistake'}: chances fell from ${percent(before)} to ${percent(after)}. ${better} looks better.`
  }
  const earlier = moves.slice(0, move - 1)
  const why = (square: number | undefined): string => {
    const verdict = verdicts(rules, earlier).find((each) => each.square === square)
    return verdict ? reasonFor(rules, earlier, verdict) : ''
  }
  if (!isMistake(review, move)) return `It ${why(moves[move - 1])}.`
  const fault =
    after > 0
      ? 'This let a win slip'
      : `${lost ? 'This lost the game' : 'A losing move'}: it ${why(moves[move - 1])}`
  return `${fault}. Better was ${placeName(rules, best)}, which ${why(best)}.`
}
