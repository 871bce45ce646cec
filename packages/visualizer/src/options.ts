// These types import nothing, so they suit every release of XState 5.

export interface VisualizerOptions {
  /** An element for the panel to fill. Without one, the panel docks at the side of the window. */
  container?: Element | null
  /** Whether the panel is open at first, which it is by default. Events are recorded while it is closed. */
  open?: boolean
  /** The types of frequent events, such as a clock's, which are logged only when they change state. */
  ticks?: readonly string[]
  /**
   * Your promise that guards have no side effects, and that no context is changed in place. The panel then runs guards to
   * dim the buttons of events that would be refused. Without it, the panel runs none of your code.
   */
  pure?: boolean
  /** Names of fields to mask, beside those that look like passwords, tokens and secrets. */
  mask?: readonly (string | RegExp)[]
  /** In a page, a saved recording to show at first in place of the live actors. */
  recording?: File
  /** In Node, the file that is kept up to date, `statechart-recording.json` by default. With `false`, only `save` writes one. */
  file?: string | false
}

export interface Visualizer {
  /** Give this to `createActor` as its `inspect` option. Any number of root actors can share it. */
  inspect: (inspectionEvent: { type: string }) => void
  open: () => void
  /** Leaves a small button that opens the panel again. */
  close: () => void
  /** Gives all that has been recorded as the text of a recording's file, with no secrets in it. */
  getRecording: () => Promise<string>
  /** Saves the recording now. A page downloads it and gives its name, and Node writes it and gives its full path. */
  save: (file?: string) => Promise<string>
  /** Removes the panel and stops recording. The actors carry on. */
  destroy: () => void
}
