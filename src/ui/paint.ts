/** Runs work once the next frame is on its way, so that it cannot delay what a click shows. */
export const afterPaint = (work: () => void): void => void requestAnimationFrame(() => setTimeout(work))
