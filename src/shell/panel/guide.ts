import type { Sample, Samples } from '#visualizer/subject.ts'

/** What the panel is told about one game. It is kept here, so that neither has to know the other. */
export interface PanelGuide {
  samples: Samples
  /** The events that start a round or play in it. Sending one from the panel makes the round practice. */
  moves?: readonly string[]
  /** Events that start a round and leave the last one to be resumed later. Only the new round becomes practice. */
  starts?: readonly string[]
  /** The keys of the context whose values would give the game away. */
  secrets?: readonly string[]
  /** The child actors to show too, which must live as long as the game. `folder` holds the child's machine.ts. */
  children?: readonly { id: string; folder: string; title: () => string; samples: Samples }[]
}

/** For an event that the panel should not offer. */
export const noSamples = (): Sample[] => []
