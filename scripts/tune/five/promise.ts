import { CHANNELS } from '#machines/tic-tac-toe/opponent/five/channels.ts'
import type { PromiseWeights } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { FINE_BITS } from '#machines/tic-tac-toe/opponent/five/promise.ts'
import { stretchesOf, type Choice } from './examples.ts'
import type { Learner } from './fit.ts'
import { gomoku } from './openings.ts'
import { Signals } from './signals.ts'
import { Table } from './table.ts'

/** How much of the weighted sum makes a difference of one in the log-odds. */
const SCALE = 100 << FINE_BITS

/** Fits the network in `promise.ts` by the cross-entropy between its promises, as a softmax, and the search's choice. */
export class PromiseLearner implements Learner<Choice> {
  readonly tables: Table[]
  private readonly signals: Signals
  private readonly outputs: Table
  private readonly settings: Table
  private readonly levels = new Float32Array(gomoku.names.length * CHANNELS)
  private readonly odds = new Float64Array(gomoku.names.length)

  constructor({ terms, outputs, settings }: PromiseWeights) {
    this.signals = new Signals(terms)
    this.outputs = new Table(outputs, 40)
    this.settings = new Table(settings, SCALE)
    this.tables = [this.signals, this.outputs, this.settings]
  }

  study(example: Choice, learns: boolean): number {
    const { signals, outputs, settings, levels, odds } = this
    const { offers, stones, pressure } = example
    const stretches = stretchesOf(example)
    const [moves, side, from] = [offers.length / 3, stones % 2, CHANNELS * pressure]
    let total = 0
    for (let move = 0; move < moves; move++) {
      signals.forward(stretches, offers[3 * move]!, side, levels, CHANNELS * move)
      let sum = settings.weights[offers[3 * move + 1]!]! + settings.weights[offers[3 * move + 2]!]!
      for (let channel = 0; channel < CHANNELS; channel++)
        sum += levels[CHANNELS * move + channel]! * outputs.weights[from + channel]!
      total += odds[move] = Math.exp(sum / SCALE)
    }
    for (let move = 0; learns && move < moves; move++) {
      const slope = (odds[move]! / total - Number(move === 0)) / SCALE
      settings.slopes[offers[3 * move + 1]!]! += slope
      settings.slopes[offers[3 * move + 2]!]! += slope
      for (let channel = 0; channel < CHANNELS; channel++)
        outputs.slopes[from + channel]! += slope * levels[CHANNELS * move + channel]!
      signals.backward(
        stretches,
        offers[3 * move]!,
        side,
        levels,
        CHANNELS * move,
        outputs.weights,
        from,
        slope,
      )
    }
    return -Math.log(odds[0]! / total)
  }

  weights(): PromiseWeights {
    return {
      terms: this.signals.rounded(),
      outputs: this.outputs.rounded(),
      settings: this.settings.rounded(),
    }
  }
}
