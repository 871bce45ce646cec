import { defaultWindow, useEventListener } from '@vueuse/core'
import * as v from 'valibot'
import { isSame } from '#machines/core/profile.ts'
import { connection } from '#storage/database.ts'

interface ReloadNote<Value> {
  get(): Value | undefined
  /** Does nothing in a tab that has always had its storage. */
  set(value: Value): void
}

const readEntry = (): Record<string, unknown> => ({ ...(defaultWindow?.history.state as object | null) })

/**
 * A value that outlives a reload where storage is blocked. It is kept in the tab's entry in the browser's history,
 * which, unlike the address, is never shared. Browsers limit how often that may change, so it suits only rare changes.
 */
export function openReloadNote<Value>(name: string, schema: v.GenericSchema<Value>): ReloadNote<Value> {
  const found = v.safeParse(schema, readEntry()[name])
  let note = found.success ? found.output : undefined

  function writeEntry(): void {
    const entry = readEntry()
    if (note !== undefined && !isSame(entry[name], note))
      defaultWindow?.history.replaceState({ ...entry, [name]: note }, '')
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
