import { Adam } from '../adam.ts'

/** Every weight shrinks by this share of the rate at each step, which steadies those that are rarely seen. */
const SHRINKING = 0.05

/** A table of weights while it is being fitted, with the slopes of the loss since the last step. */
export class Table {
  readonly weights: Float64Array
  readonly slopes: Float64Array
  private readonly adam: Adam

  /** `size` is about how large these weights are, so that one rate serves every table. */
  constructor(
    start: readonly number[],
    private readonly size: number,
  ) {
    this.weights = Float64Array.from(start)
    this.slopes = new Float64Array(start.length)
    this.adam = new Adam(this.weights, 0.999, 0.01 / size)
  }

  step(rate: number): void {
    const { weights, slopes } = this
    this.adam.step(slopes, rate * this.size)
    for (let at = 0; at < weights.length; at++) weights[at]! *= 1 - rate * SHRINKING
    slopes.fill(0)
  }

  rounded(): number[] {
    // Adding zero turns -0 into 0.
    return Array.from(this.weights, (weight) => Math.round(weight) + 0)
  }
}
