import { defaultWindow, useEventListener } from '@vueuse/core'
import * as v from 'valibot'
import { isSame } from '#machines/core/profile.ts'
import { connection } from '#storage/database.ts'

interface ReloadNote<Value> {
  get(): Value | undefined
  /** Does nothing in a tab that has always had its storage. */
  set(value: Value): void
}

const readEntry = (): { note?: unknown } => ({ ...(defaultWindow?.history.state as object | null) })

/** The state for a new entry in the browser's history, with the note that the present entry holds. */
export const withReloadNote = (state: object = {}): object => ({ ...state, note: readEntry().note })

/**
 * The one value that outlives a reload where storage is blocked. It is kept in the tab's entry in the browser's history,
 * which, unlike the address, is never shared. Browsers limit how often that may change, so it suits only rare changes.
 */
export function openReloadNote<Value>(schema: v.GenericSchema<Value>): ReloadNote<Value> {
  const found = v.safeParse(schema, readEntry().note)
  let note = found.success ? found.output : undefined

  function writeEntry(): void {
    const entry = readEntry()
    if (note !== undefined && !isSame(entry.note, note))
      defaultWindow?.history.replaceState({ ...entry, note }, '')
  }

  // Each address has an entry of its own, and a reload finds only the present one.
  useEventListener('popstate', writeEntry)

  return {
    get: () => note,
    set(value) {
      if (note === undefined && connection()) return
      note = value
      writeEntry()
    },
  }
}
