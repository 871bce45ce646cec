import { CHANNELS } from '#machines/tic-tac-toe/opponent/five/channels.ts'
import { INPUTS, POINT, UNITS } from '#machines/tic-tac-toe/opponent/five/evaluation.ts'
import type { ValueWeights } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { isBare } from '#machines/tic-tac-toe/opponent/five/stretches.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { stretchesOf, type Valued } from './examples.ts'
import type { Learner } from './fit.ts'
import { gomoku } from './openings.ts'
import { Signals } from './signals.ts'
import { Table } from './table.ts'

const SIZE = gomoku.names.length

/** Fits the network in `evaluation.ts` by the cross-entropy between its chance and the target. */
export class ValueLearner implements Learner<Valued> {
  readonly tables: Table[]
  private readonly signals: Signals
  private readonly hidden: Table
  private readonly biases: Table
  private readonly outputs: Table

  /* What the last example left at each layer. `levels` has `INPUTS` numbers for each of `squares`. */
  private squares: number[] = []
  private readonly levels = new Float32Array(SIZE * INPUTS)
  private readonly inputs = new Float64Array(INPUTS)
  private readonly units = new Float64Array(UNITS)
  private readonly inputSlopes = new Float64Array(INPUTS)

  constructor({ terms, hidden, biases, outputs }: ValueWeights) {
    this.signals = new Signals(terms)
    this.hidden = new Table(hidden, 128)
    this.biases = new Table(biases, 50_000)
    this.outputs = new Table(outputs, 128)
    this.tables = [this.signals, this.hidden, this.biases, this.outputs]
  }

  study(example: Valued, learns: boolean): number {
    const { target } = example
    const stretches = stretchesOf(example)
    const chance = Math.min(1 - 1e-9, Math.max(1e-9, winChance(this.forward(example, stretches))))
    if (learns) this.backward(example, stretches, (chance - target) / (100 * POINT))
    return -target * Math.log(chance) - (1 - target) * Math.log(1 - chance)
  }

  weights(): ValueWeights {
    return {
      terms: this.signals.rounded(),
      hidden: this.hidden.rounded(),
      biases: this.biases.rounded(),
      outputs: this.outputs.rounded(),
    }
  }

  private forward({ moves, stones, pressure }: Valued, stretches: Uint16Array): number {
    const { levels, inputs, units } = this
    const taken = new Uint8Array(SIZE)
    for (let ply = 0; ply < stones; ply++) taken[moves[ply]!] = 1
    this.squares = []
    inputs.fill(0)
    for (let square = 0; square < SIZE; square++) {
      let place = 4 * square
      while (place < 4 * square + 4 && isBare(stretches[place]!)) place++
      if (taken[square] === 1 || place === 4 * square + 4) continue
      const start = INPUTS * (this.squares.push(square) - 1)
      this.signals.forward(stretches, square, stones % 2, levels, start)
      this.signals.forward(stretches, square, 1 - (stones % 2), levels, start + CHANNELS)
      for (let input = 0; input < INPUTS; input++) inputs[input]! += levels[start + input]!
    }

    let sum = 0
    for (let unit = 0; unit < UNITS; unit++) {
      let level = this.biases.weights[UNITS * pressure + unit]!
      for (let input = 0; input < INPUTS; input++)
        level += this.hidden.weights[INPUTS * unit + input]! * inputs[input]!
      units[unit] = Math.max(0, level)
      sum += units[unit]! * this.outputs.weights[unit]!
    }
    return sum / POINT
  }

  private backward({ stones, pressure }: Valued, stretches: Uint16Array, slope: number): void {
    const { levels, inputs, units, inputSlopes, hidden } = this
    inputSlopes.fill(0)
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[unit] === 0) continue
      const unitSlope = slope * this.outputs.weights[unit]!
      this.outputs.slopes[unit]! += slope * units[unit]!
      this.biases.slopes[UNITS * pressure + unit]! += unitSlope
      for (let input = 0; input < INPUTS; input++) {
        hidden.slopes[INPUTS * unit + input]! += unitSlope * inputs[input]!
        inputSlopes[input]! += unitSlope * hidden.weights[INPUTS * unit + input]!
      }
    }
    this.squares.forEach((square, index) => {
      const start = INPUTS * index
      this.signals.backward(stretches, square, stones % 2, levels, start, inputSlopes, 0, 1)
      this.signals.backward(
        stretches,
        square,
        1 - (stones % 2),
        levels,
        start + CHANNELS,
        inputSlopes,
        CHANNELS,
        1,
      )
    })
  }
}
