/** A frame is late if it comes more than half a frame after its time, at 60 a second. */
const LATE_MS = 25

/** The share of frames that were on time, given the milliseconds between each and the last. */
export const percentOnTime = (gaps: readonly number[]): number =>
  (100 * gaps.filter((gap) => gap <= LATE_MS).length) / gaps.length
