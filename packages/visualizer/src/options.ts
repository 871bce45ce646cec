// These types import nothing, so they suit every release of XState 5.

export interface VisualizerOptions {
  /** An element for the panel to fill. Without one, the panel docks at the side of the window. */
  container?: Element | null
  /** Whether the panel is open at first, which it is by default. Events are recorded while it is closed. */
  open?: boolean
  /** The types of frequent events, such as a clock's, which are logged only when they change state. */
  ticks?: readonly string[]
}

export interface Visualizer {
  /** Give this to `createActor` as its `inspect` option. Any number of root actors can share it. */
  inspect: (inspectionEvent: { type: string }) => void
  open: () => void
  /** Leaves a small button that opens the panel again. */
  close: () => void
  /** Removes the panel and stops recording. The actors carry on. */
  destroy: () => void
}
