/** Adam's method of descent: each weight steps by the recent mean of its slope, over that slope's recent size. */
export class Adam {
  private readonly mean: Float64Array
  private readonly square: Float64Array
  private steps = 0

  /** `memory` is how much of a slope's size is kept at each step. Slopes below `floor` move a weight little. */
  constructor(
    private readonly weights: number[] | Float64Array,
    private readonly memory: number,
    private readonly floor: number,
  ) {
    this.mean = new Float64Array(weights.length)
    this.square = new Float64Array(weights.length)
  }

  /** Changes the weights in place. */
  step(slopes: ArrayLike<number>, rate: number): void {
    const { weights, mean, square, memory, floor } = this
    const steps = ++this.steps
    const [meanShare, squareShare] = [1 - 0.9 ** steps, 1 - memory ** steps]
    for (let at = 0; at < weights.length; at++) {
      mean[at] = 0.9 * mean[at]! + 0.1 * slopes[at]!
      square[at] = memory * square[at]! + (1 - memory) * slopes[at]! * slopes[at]!
      weights[at]! -= (rate * mean[at]!) / meanShare / (Math.sqrt(square[at]! / squareShare) + floor)
    }
  }
}
