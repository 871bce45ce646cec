import { shallowReadonly, shallowRef } from 'vue'
import { tabStorage } from '#storage/tab.ts'
import { withReloadNote } from './reloadNote.ts'

const kept = shallowRef(tabStorage.get('keptLink') ?? '')

/** The last address that this version could not open, which a later one may have written. It is empty if there is none. */
export const keptLink = shallowReadonly(kept)

export function setKeptLink(hash: string): void {
  kept.value = hash
  tabStorage.set('keptLink', hash)
}

/** Puts the kept address back in the address bar, for the version that is about to load. */
export function restoreKeptLink(): void {
  if (kept.value) history.pushState(withReloadNote(), '', kept.value)
  setKeptLink('')
}
