/** Runs work once the next frame is on its way, so that it cannot delay what a click shows. */
export function afterPaint(work: () => void): void {
  // An observer makes its first report in a task that follows the next frame, and needs no timer to do so.
  const observer = new IntersectionObserver(() => {
    observer.disconnect()
    work()
  })
  observer.observe(document.documentElement)
}
