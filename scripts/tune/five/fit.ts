import type { Random } from '#machines/core/random.ts'
import { TERMS, termsOf, WORTH_UNIT, type Weights } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { SHAPES } from '#machines/tic-tac-toe/opponent/five/shapes.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { descend, sample } from '../fit.ts'
import { FEATURES_PER_MOVE, type Choice, type Valued } from './examples.ts'

const BATCH = 600
const SHAPE_TERMS = SHAPES.map(termsOf)

/** Adds an example's slope for each feature to `slopes`, given each feature's weight, and returns its loss. */
type Loss<Example> = (example: Example, weights: Float64Array, slopes: Float64Array) => number

/** Cross-entropy between the evaluation's chance and the target. */
export const valueLoss: Loss<Valued> = ({ features, target }, weights, slopes) => {
  let worth = 0
  for (let at = 0; at < features.length; at++) worth += weights[features[at]!]!
  const chance = Math.min(1 - 1e-9, Math.max(1e-9, winChance(worth / WORTH_UNIT)))
  const slope = (chance - target) / (100 * WORTH_UNIT)
  for (let at = 0; at < features.length; at++) slopes[features[at]!]! += slope
  return -target * Math.log(chance) - (1 - target) * Math.log(1 - chance)
}

const odds = new Float64Array(19 * 19)

/** Cross-entropy between the moves' promises, as a softmax, and the move that the search chose. */
export const choiceLoss: Loss<Choice> = (features, weights, slopes) => {
  const moves = features.length / FEATURES_PER_MOVE
  let total = 0
  for (let move = 0; move < moves; move++) {
    let promise = 0
    for (let at = 0; at < FEATURES_PER_MOVE; at++)
      promise += weights[features[FEATURES_PER_MOVE * move + at]!]!
    total += odds[move] = Math.exp(promise / 100)
  }
  for (let move = 0; move < moves; move++) {
    const slope = (odds[move]! / total - Number(move === 0)) / 100
    for (let at = 0; at < FEATURES_PER_MOVE; at++) slopes[features[FEATURES_PER_MOVE * move + at]!]! += slope
  }
  return -Math.log(odds[0]! / total)
}

type Tables = [own: readonly number[], other: readonly number[], extras: readonly number[]]

interface Schedule {
  steps: number
  rate: number
  /** How firmly each weight is drawn back to where it began, which steadies the rarely seen ones. */
  decay: number
  extraDecay: number
}

/** Fits three tables of weights to nine examples in ten, and prints the loss on the tenth before and after. */
function fit<Example>(
  tables: Tables,
  examples: Example[],
  loss: Loss<Example>,
  { steps, rate, decay, extraDecay }: Schedule,
  random: Random,
): Tables {
  const start = tables.flat()
  const weights = [...start]
  const termsByFeature = [
    ...SHAPE_TERMS,
    ...SHAPE_TERMS.map((terms) => terms.map((term) => TERMS + term)),
    ...tables[2].map((_, index) => [2 * TERMS + index]),
  ]
  // Each link joins a feature to one of its terms.
  const linkFeatures = Uint16Array.from(termsByFeature.flatMap((terms, feature) => terms.map(() => feature)))
  const linkTerms = Uint16Array.from(termsByFeature.flat())
  const byFeature = (): Float64Array => {
    const summed = new Float64Array(termsByFeature.length)
    for (let link = 0; link < linkTerms.length; link++)
      summed[linkFeatures[link]!]! += weights[linkTerms[link]!]!
    return summed
  }
  const taught = examples.slice(0, 0.9 * examples.length)
  const heldOut = examples.slice(taught.length)
  const measure = (): string => {
    const [summed, unused] = [byFeature(), byFeature()]
    return (
      heldOut.reduce((sum, example) => sum + loss(example, summed, unused), 0) / heldOut.length
    ).toFixed(4)
  }

  const before = measure()
  descend(weights, steps, rate, () => {
    const summed = byFeature()
    const featureSlopes = new Float64Array(summed.length)
    for (const example of sample(taught, BATCH, random)) loss(example, summed, featureSlopes)
    // A term of a shape counts many times in a position, so it is held more firmly than the extras are.
    const pull = (term: number): number => ((term < 2 * TERMS ? decay : extraDecay) * BATCH) / taught.length
    const slopes = weights.map((weight, term) => pull(term) * (weight - start[term]!))
    for (let link = 0; link < linkTerms.length; link++)
      slopes[linkTerms[link]!]! += featureSlopes[linkFeatures[link]!]!
    return slopes
  })
  console.log(`${examples.length} examples; loss on those held out: ${before} before, ${measure()} after`)
  const rounded = weights.map((weight) => Math.round(weight) + 0)
  return [rounded.slice(0, TERMS), rounded.slice(TERMS, 2 * TERMS), rounded.slice(2 * TERMS)]
}

const negated = (table: readonly number[]): number[] => table.map((weight) => 0 - weight)

export function fitWeights(weights: Weights, values: Valued[], choices: Choice[], random: Random): Weights {
  const [mover, against, tallies] = fit(
    [weights.mover, negated(weights.waiter), weights.tallies],
    values,
    valueLoss,
    { steps: 1500, rate: 3, decay: 3e-4, extraDecay: 1e-5 },
    random,
  )
  const [attack, defence, settings] = fit(
    [weights.attack, weights.defence, weights.settings],
    choices,
    choiceLoss,
    { steps: 400, rate: 3, decay: 5e-4, extraDecay: 2e-4 },
    random,
  )
  return { mover, waiter: negated(against), tallies, attack, defence, settings }
}
