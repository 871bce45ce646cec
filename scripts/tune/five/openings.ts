import { pick, type Random } from '#machines/core/random.ts'
import type { FiveEngine } from '#machines/tic-tac-toe/opponent/five/engine.ts'
import type { Effort } from '#machines/tic-tac-toe/opponent/search.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

export const gomoku = rulesFor('gomoku')

/** A few random stones around a random point, so that play near the edges is learned too. */
function randomOpening(random: Random): number[] {
  const spread = pick([2, 2, 3, 3, 4], random)
  const offset = (most: number): number => Math.floor(random() * (2 * most + 1)) - most
  const drift = random() < 0.3 ? 1 : 7 - spread
  const centre = gomoku.width * (7 + offset(drift)) + 7 + offset(drift)
  const length = pick([2, 3, 4, 5, 6, 7], random)
  return [...new Set(Array.from({ length }, () => centre + gomoku.width * offset(spread) + offset(spread)))]
}

/** The clock runs out after this many readings, of 256 positions each, so a seed gives the same games anywhere. */
export function effortOf(readings: number, random: Random): Effort {
  let left = readings
  return { depth: Infinity, blur: 6, random, isTimeUp: () => --left <= 0 }
}

/** An opening is even if its score is within this much of zero, which is a chance between 33% and 67%. */
const EVEN = 70

/** Most random openings are won before anyone moves, so they are drawn until a glance and a search find one even. */
export function evenOpening(engine: FiveEngine, readings: number, random: Random): number[] {
  for (;;) {
    const moves = randomOpening(random)
    const leadAfter = (clock: number): number => Math.abs(engine.search(moves, effortOf(clock, random)).score)
    if (leadAfter(1) < 2 * EVEN && leadAfter(readings) < EVEN) return moves
  }
}
