import type { Visualizer } from '../options.ts'

const doNothing = (): void => undefined

export const createVisualizer = (): Visualizer => ({
  inspect: doNothing,
  open: doNothing,
  close: doNothing,
  destroy: doNothing,
})
