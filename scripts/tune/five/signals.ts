import { CHANNELS, sumOfTerms, toSignal, weightIndex } from '#machines/tic-tac-toe/opponent/five/channels.ts'
import { STRETCHES } from '#machines/tic-tac-toe/opponent/five/stretches.ts'
import { Table } from './table.ts'

const TERM_SIZE = 20

/** The first layer while it is being fitted. Its terms are rounded as they will be stored, so it learns to allow for that. */
export class Signals extends Table {
  /** By `CHANNELS * seen + channel`, for the stretches that have been seen since the last step. */
  private readonly sums = new Float32Array(2 * STRETCHES * CHANNELS)
  private readonly signals = new Float32Array(this.sums.length)
  private readonly signalSlopes = new Float32Array(this.sums.length)
  private readonly isKnown = new Uint8Array(2 * STRETCHES)
  private readonly terms = Int32Array.from(this.weights, Math.round)

  constructor(start: readonly number[]) {
    super(start, TERM_SIZE)
  }

  /** Writes a square's outputs, as this side sees it, to `levels` from `start` on. */
  forward(stretches: Uint16Array, square: number, side: number, levels: Float32Array, start: number): void {
    const { signals } = this
    const first = this.rowOf(2 * stretches[4 * square]! + side)
    const second = this.rowOf(2 * stretches[4 * square + 1]! + side)
    const third = this.rowOf(2 * stretches[4 * square + 2]! + side)
    const fourth = this.rowOf(2 * stretches[4 * square + 3]! + side)
    for (let at = 0; at < CHANNELS; at++) {
      const sum = signals[first + at]! + signals[second + at]! + signals[third + at]! + signals[fourth + at]!
      levels[start + at] = (sum + Math.abs(sum)) / 2
    }
  }

  /** Passes on the slope for each of those outputs, which is `scale` times that in `slopes` from `from` on. */
  backward(
    stretches: Uint16Array,
    square: number,
    side: number,
    levels: Float32Array,
    start: number,
    slopes: Float64Array,
    from: number,
    scale: number,
  ): void {
    const { signalSlopes } = this
    const first = CHANNELS * (2 * stretches[4 * square]! + side)
    const second = CHANNELS * (2 * stretches[4 * square + 1]! + side)
    const third = CHANNELS * (2 * stretches[4 * square + 2]! + side)
    const fourth = CHANNELS * (2 * stretches[4 * square + 3]! + side)
    for (let at = 0; at < CHANNELS; at++) {
      if (levels[start + at] === 0) continue
      const slope = scale * slopes[from + at]!
      signalSlopes[first + at]! += slope
      signalSlopes[second + at]! += slope
      signalSlopes[third + at]! += slope
      signalSlopes[fourth + at]! += slope
    }
  }

  override step(rate: number): void {
    const { sums, signals, signalSlopes, slopes, isKnown, terms, weights } = this
    for (let seen = isKnown.indexOf(1); seen >= 0; seen = isKnown.indexOf(1, seen + 1)) {
      for (let channel = 0, at = CHANNELS * seen; channel < CHANNELS; channel++, at++) {
        const slope = signalSlopes[at]!
        signalSlopes[at] = 0
        // A signal that has been cut to its limit may only move back towards it.
        if ((sums[at]! - signals[at]!) * slope < 0) continue
        for (let term = 0; term < 3; term++) slopes[weightIndex(seen, term, channel)]! += slope
      }
    }
    isKnown.fill(0)
    super.step(rate)
    for (let at = 0; at < terms.length; at++) terms[at] = Math.round(weights[at]!)
  }

  private rowOf(seen: number): number {
    if (this.isKnown[seen] === 0) this.workOut(seen)
    return CHANNELS * seen
  }

  private workOut(seen: number): void {
    const { terms, sums, signals } = this
    for (let channel = 0; channel < CHANNELS; channel++) {
      const sum = sumOfTerms(terms, seen, channel)
      sums[CHANNELS * seen + channel] = sum
      signals[CHANNELS * seen + channel] = toSignal(sum, seen)
    }
    this.isKnown[seen] = 1
  }
}
