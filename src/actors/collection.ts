import type { StoredFields } from '#machines/core/profile.ts'
import { parseField } from '#machines/core/records.ts'
import { connection, parseRecord, reportFailure } from '#storage/database.ts'
import { readFields, watchFields, withOwner } from '#storage/fields.ts'
import { store } from '#storage/writes.ts'

interface CollectionFormat<Item> {
  /** The first part of its keys. No game may have the same id. */
  name: string
  version: number
  /** How many items are kept. Those that have gone longest without a change are deleted. */
  limit: number
  /** Throws for an item that cannot be read, which is then set aside. */
  parse: (raw: unknown) => Item
}

/** Items that belong to the person and that any tab can look up by id, without their being part of a game's save. */
export interface Collection<Item> {
  find(id: string): Promise<Item | undefined>
  /** Never rejects. Where storage fails, the item stays in this tab's memory and the player is told. */
  keep(id: string, value: unknown): Promise<void>
  /** Calls back with each item that another tab keeps. Returns a function that stops this. */
  watch(listener: (item: Item) => void): () => void
}

export function openCollection<Item>(format: CollectionFormat<Item>): Collection<Item> {
  const { name, version, limit, parse } = format
  const readAll = (): Promise<StoredFields> => readFields(name, (_, raw) => parseField(raw, version))
  const parseItem = (id: string, value: unknown): Item | undefined =>
    parseRecord('preferences', `${name}/${id}`, value, parse)

  async function prune(): Promise<void> {
    const newestFirst = [...(await readAll())].sort(([, a], [, b]) => b.at - a.at)
    for (const [id] of newestFirst.slice(limit)) await connection()?.delete('preferences', `${name}/${id}`)
  }

  return {
    async find(id) {
      const field = (await readAll()).get(id)
      return field && parseItem(id, field.value)
    },
    async keep(id, value) {
      await store({ fields: withOwner(name, new Map([[id, { version, at: Date.now(), value }]])) })
      await prune().catch(reportFailure)
    },
    watch: (listener) =>
      watchFields(name, (fields) => {
        for (const [id, field] of fields) {
          const item = field.version <= version && parseItem(id, field.value)
          if (item) listener(item)
        }
      }),
  }
}
