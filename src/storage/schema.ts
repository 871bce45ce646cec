import type { DBSchema } from 'idb'

export const DATABASE_VERSION = 2

/** Values are `unknown` because nothing is trusted until it has been parsed. See docs/storage.md. */
export interface Schema extends DBSchema {
  preferences: { key: string; value: unknown }
  profiles: { key: string; value: unknown }
  matches: { key: string; value: unknown }
  daily: { key: string; value: unknown }
  saves: { key: string; value: unknown }
  results: { key: number; value: unknown; indexes: { id: string; gameAndTime: [string, number] } }
  summaries: { key: string; value: unknown }
  setAside: { key: number; value: unknown }
}

export type FieldStore = 'preferences' | 'profiles' | 'matches' | 'daily'

const OWN_STORES = new Map<string, FieldStore>([
  ['app', 'preferences'],
  ['matches', 'matches'],
  ['daily', 'daily'],
])

/**
 * Where a field is stored. Its path is its owner, a slash and its name. The games share `profiles`, where the path is
 * the key. Every other owner has a store of its own, where the name is the key.
 */
export function locateField(path: string): { store: FieldStore; key: string } {
  const [owner = ''] = path.split('/')
  const store = OWN_STORES.get(owner)
  return store ? { store, key: path.slice(owner.length + 1) } : { store: 'profiles', key: path }
}
