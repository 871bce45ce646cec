import type { Random } from '#machines/core/random.ts'
import type { Table } from './table.ts'

/** A network while it is being fitted. */
export interface Learner<Example> {
  readonly tables: readonly Table[]
  /** Returns the loss on an example. If `learns`, it also adds the example's slopes to the tables. */
  study(example: Example, learns: boolean): number
}

export interface Schedule {
  /** How many times an example is studied, on average. */
  passes: number
  rate: number
}

const BATCH = 512
const WARM_UP_STEPS = 50

/** Fits a network to all but the last few examples, and returns the loss on those before and after. */
export function fit<Example>(
  learner: Learner<Example>,
  examples: readonly Example[],
  { passes, rate }: Schedule,
  random: Random,
): { before: number; after: number } {
  const taught = Math.floor(0.97 * examples.length)
  const heldOut = examples.slice(taught)
  const measure = (): number =>
    heldOut.reduce((sum, example) => sum + learner.study(example, false), 0) / heldOut.length

  const before = measure()
  const steps = Math.ceil((passes * taught) / BATCH)
  for (let step = 0; step < steps; step++) {
    for (let count = 0; count < BATCH; count++) learner.study(examples[Math.floor(random() * taught)]!, true)
    for (const table of learner.tables)
      table.step(rate * Math.min(1, step / WARM_UP_STEPS) * (1 - step / steps))
  }
  return { before, after: measure() }
}
