import type { StoredFields } from '#machines/core/profile.ts'
import { DATABASE_VERSION } from './schema.ts'

/** What has changed in storage. Fields are keyed by their owner, a slash and their name. */
export type Change = 'results' | { fields: StoredFields }

const listeners = new Set<(change: Change) => void>()

// A tab of another version has lost the database or never had it, so its changes are not ours.
const otherTabs = new BroadcastChannel(`crosshatch/changes/${DATABASE_VERSION}`)

const sendToThisTab = (change: Change): void => listeners.forEach((listener) => listener(change))
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => sendToThisTab(data)

export const sendToOtherTabs = (change: Change): void => otherTabs.postMessage(change)

export function sendToAllTabs(change: Change): void {
  sendToOtherTabs(change)
  sendToThisTab(change)
}

/** Calls back with each change that is sent to this tab. Returns a function that stops this. */
export function watchChanges(listener: (change: Change) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
