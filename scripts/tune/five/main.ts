import type { Random } from '#machines/core/random.ts'
import type { Weights } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { FIVE_WEIGHTS } from '#machines/tic-tac-toe/opponent/five/weights.ts'
import { examplesFrom } from './examples.ts'
import { fit, type Schedule } from './fit.ts'
import { playGames } from './games.ts'
import { PromiseLearner } from './promise.ts'
import { ValueLearner } from './value.ts'

const SCHEDULE: Schedule = { passes: 4, rate: 0.006 }

/** Returns the source of five/weights.ts. */
export function tuneFive(games: number, random: Random): string {
  const { values, choices } = examplesFrom(playGames(games, random))
  const value = new ValueLearner(FIVE_WEIGHTS.value)
  const promise = new PromiseLearner(FIVE_WEIGHTS.promise)
  console.log(`The loss on examples that were held out, of ${values.length} positions:`)
  console.table({
    value: fit(value, values, SCHEDULE, random),
    promise: fit(promise, choices, SCHEDULE, random),
  })
  const weights: Weights = { value: value.weights(), promise: promise.weights() }
  return `import type { Weights } from './model.ts'\n\nexport const FIVE_WEIGHTS: Weights = ${JSON.stringify(weights)}`
}
