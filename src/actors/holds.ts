/** Unsaved work that outlives its chart, such as a teacher's unprinted passwords. An update waits for each of these. */
export const reloadHolds = new Set<Promise<void>>()

/** Makes an update wait until the returned function is called. */
export function holdReloads(): () => void {
  let release = (): void => undefined
  const hold = new Promise<void>((resolve) => (release = resolve))
  reloadHolds.add(hold)
  return () => {
    reloadHolds.delete(hold)
    release()
  }
}
