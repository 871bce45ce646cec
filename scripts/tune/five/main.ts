import type { Random } from '#machines/core/random.ts'
import { buildModel } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { FIVE_WEIGHTS } from '#machines/tic-tac-toe/opponent/five/weights.ts'
import { examplesFrom } from './examples.ts'
import { fitWeights } from './fit.ts'
import { playGames } from './games.ts'

/** About 3,000 positions a move. Many quick games teach more than a few careful ones. */
const CLOCK_READINGS = 12

/** Returns the source of five/weights.ts. */
export function tuneFive(games: number, random: Random): string {
  const model = buildModel(FIVE_WEIGHTS)
  const { values, choices } = examplesFrom(playGames(model, games, CLOCK_READINGS, random), model)
  const weights = fitWeights(FIVE_WEIGHTS, values, choices, random)
  return `import type { Weights } from './model.ts'\n\nexport const FIVE_WEIGHTS: Weights = ${JSON.stringify(weights)}`
}
