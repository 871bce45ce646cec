import { pick, type Random } from '#machines/core/random.ts'
import type { Level } from '../players.ts'
import type { Rules } from '../rules/types.ts'
import { merit, verdicts, type Verdict } from './solver.ts'

/**
 * How many moves ahead each level sees; one entry is drawn for every move.
 * 1 takes a win, 2 also blocks one, 4 sets and avoids double threats, 9 is the whole game.
 */
export const SIGHT: Record<Level, readonly number[]> = {
  easy: [1],
  medium: [1, 2, 2, 2, 2],
  hard: [4, 9, 9],
  best: [9],
}

/** The moves that look best to a player who sees this far ahead. */
export function bestInSight(rules: Rules, moves: readonly number[], sight: number): number[] {
  const seen = (verdict: Verdict): number => (verdict.plies <= sight ? merit(verdict) : 0)
  const all = verdicts(rules, moves)
  const best = Math.max(...all.map(seen))
  return all.filter((verdict) => seen(verdict) === best).map(({ square }) => square)
}

export const chooseOnSmallBoard = (
  rules: Rules,
  moves: readonly number[],
  level: Level,
  random: Random,
): number => pick(bestInSight(rules, moves, pick(SIGHT[level], random)), random)
