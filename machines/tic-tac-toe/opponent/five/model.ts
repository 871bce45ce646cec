import { packSignals } from './channels.ts'

/** The network that judges a position. `evaluation.ts` says what each table does. */
export type ValueWeights = Record<'terms' | 'hidden' | 'biases' | 'outputs', readonly number[]>

/** The network that ranks moves. `promise.ts` says what each table does. */
export type PromiseWeights = Record<'terms' | 'outputs' | 'settings', readonly number[]>

/** The numbers that `npm run tune` fits. All are integers. */
export interface Weights {
  value: ValueWeights
  promise: PromiseWeights
}

/** Weights in the form that the search reads. */
export interface Model {
  value: { signals: Int32Array; hidden: Float64Array; biases: Float64Array; outputs: Float64Array }
  promise: { signals: Int32Array; outputs: Int32Array; settings: Int32Array }
}

export const buildModel = ({ value, promise }: Weights): Model => ({
  value: {
    signals: packSignals(Int32Array.from(value.terms)),
    hidden: Float64Array.from(value.hidden),
    biases: Float64Array.from(value.biases),
    outputs: Float64Array.from(value.outputs),
  },
  promise: {
    signals: packSignals(Int32Array.from(promise.terms)),
    outputs: Int32Array.from(promise.outputs),
    settings: Int32Array.from(promise.settings),
  },
})
