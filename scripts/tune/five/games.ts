import { pick, type Random } from '#machines/core/random.ts'
import { FiveEngine } from '#machines/tic-tac-toe/opponent/five/engine.ts'
import type { Model } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { isDecided } from '#machines/tic-tac-toe/opponent/table.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

export const gomoku = rulesFor('gomoku')

/** A game that lasts this long is counted as a tie. */
const LONGEST_GAME = 110
/** A score this high ends a game, to save the time of playing it out. */
const DECISIVE = 1200

export interface Game {
  moves: number[]
  /** What the search made of the position before each of the last moves, for the side to move. */
  scores: number[]
  /** For the first side: 1, 0.5 or 0. */
  result: number
}

/** A few random stones around a random point, so that play near the edges is learned too. */
function opening(random: Random): number[] {
  const spread = pick([2, 2, 3, 3, 4], random)
  const offset = (most: number): number => Math.floor(random() * (2 * most + 1)) - most
  const drift = random() < 0.6 ? 1 : 7 - spread
  const centre = 15 * (7 + offset(drift)) + 7 + offset(drift)
  const length = pick([2, 3, 4, 5, 6], random)
  return [...new Set(Array.from({ length }, () => centre + 15 * offset(spread) + offset(spread)))]
}

/** Games of the engine against itself. Its clock runs out after `readings` readings, so a seed gives the same games anywhere. */
export function* playGames(model: Model, count: number, readings: number, random: Random): Generator<Game> {
  const engine = new FiveEngine(gomoku, model)
  for (let game = 0; game < count; game++) {
    const moves = opening(random)
    const scores: number[] = []
    let result = 0.5
    while (moves.length < LONGEST_GAME && result === 0.5) {
      let left = readings
      const { square, score } = engine.search(moves, {
        depth: Infinity,
        blur: 6,
        random,
        isTimeUp: () => --left <= 0,
      })
      if (isDecided(score) || Math.abs(score) > DECISIVE)
        result = Number(score > 0 === (moves.length % 2 === 0))
      moves.push(square)
      scores.push(score)
    }
    yield { moves, scores, result }
  }
}
