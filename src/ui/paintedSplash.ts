/** The splash that index.html has painted, while it is on screen. The script in that file sets its classes and data. */
export const findPaintedSplash = (): HTMLElement | null => document.querySelector('#first-screen:not(.plain)')

/** How many milliseconds it has been on screen. */
export function measurePaintedSplash(): number {
  const paintedAt = findPaintedSplash()?.dataset.paintedAt
  return paintedAt ? performance.now() - Number(paintedAt) : 0
}
