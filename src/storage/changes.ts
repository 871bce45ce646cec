import type { StoredFields } from '#machines/core/profile.ts'

/** What has changed in storage. Fields are keyed by the game's id, a slash and the field's name. */
export type Change = 'results' | { fields: StoredFields }

const listeners = new Set<(change: Change) => void>()
const otherTabs = new BroadcastChannel('crosshatch')

const tellThisTab = (change: Change): void => listeners.forEach((listener) => listener(change))
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => tellThisTab(data)

export const tellOtherTabs = (change: Change): void => otherTabs.postMessage(change)

export function tellAllTabs(change: Change): void {
  tellOtherTabs(change)
  tellThisTab(change)
}

/** Calls back with each change that this tab is told about. Returns a function that stops this. */
export function watchChanges(listener: (change: Change) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
