// The file of a recording. A number that stands for a value, a snapshot, an explanation or a chart is an index in its table.
import type { Explanation } from '../explain/explanation.ts'
import type { Identity, Moment, SavedChart, Status } from '../recorder/track.ts'
import type { Shape } from '../values/shape.ts'

export const FORMAT = 'statechart-recording'
export const VERSION = 1
export const DEFAULT_NAME = 'statechart-recording.json'

export const MOST_MEGABYTES = 100
/** How many children of one value are saved. */
export const MOST_CHILDREN = 20_000

/** A run of a value's children. Values that differ in a few children share the other runs. */
export interface SavedRun {
  /** A list's children have none. */
  names?: string[]
  values: number[]
}

export interface SavedShape {
  kind: Shape['kind']
  label: string
  runs: number[]
  /** Tells apart values that are saved alike but may differ, such as two passwords. */
  serial?: number
}

/** A value refers only to values that come before it. */
export type SavedValue =
  | string
  | number
  | boolean
  | null
  | { kind: 'undefined' }
  | { kind: 'number' | 'bigint'; text: string }
  | SavedShape

export interface SavedSnapshot {
  status: Status
  states: readonly string[]
  context: number
  output: number
  error: number
}

export interface SavedMoment extends Pick<
  Moment,
  'number' | 'beganAfter' | 'order' | 'time' | 'isRestored' | 'droppedBefore'
> {
  /** An index in `identities`. */
  sender?: number
  type: string
  payload: number
  before?: number
  after: number
  explanation: number
}

export interface SavedActor {
  identity: number
  /** The key of its parent. */
  parent?: string
  input: number
  snapshot: number
  chart?: number
  log: SavedMoment[]
}

export interface RecordingFile {
  format: typeof FORMAT
  version: typeof VERSION
  /** In milliseconds since 1970. */
  savedAt: number
  problem?: string
  actors: SavedActor[]
  identities: Identity[]
  charts: SavedChart[]
  explanations: Explanation[]
  snapshots: SavedSnapshot[]
  runs: SavedRun[]
  values: SavedValue[]
}
