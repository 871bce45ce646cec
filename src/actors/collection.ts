import type { StoredField, StoredFields } from '#machines/core/profile.ts'
import { parseField } from '#machines/core/records.ts'
import { reportFailure } from '#storage/database.ts'
import { deleteField, parseOwnedField, readFields, watchFields, withOwner } from '#storage/fields.ts'
import { store } from '#storage/writes.ts'

interface CollectionFormat<Item> {
  /** The store that holds it. */
  name: 'matches'
  version: number
  /** How many items are kept. Those that have gone longest without a change are deleted. */
  limit: number
  /** Is given the version that the item was stored with. Throws for one that cannot be read, which is then set aside. */
  parse: (raw: unknown, version: number) => Item
}

/** Items that belong to the person and that any tab can look up by id, without their being part of a game's save. */
export interface Collection<Item> {
  find(id: string): Promise<Item | undefined>
  /** Every item with the time of its last change, newest first. */
  list(): Promise<{ item: Item; at: number }[]>
  /** Never rejects. Where storage fails, the item stays in this tab's memory and the failure is reported. */
  keep(id: string, value: unknown): Promise<void>
  /** Calls back with each item that another tab keeps. Returns a function that stops this. */
  watch(listener: (item: Item) => void): () => void
}

export function openCollection<Item>(format: CollectionFormat<Item>): Collection<Item> {
  const { name, version, limit, parse } = format
  const readAll = (): Promise<StoredFields> => readFields(name, (_, raw) => parseField(raw, version))
  const parseItem = (id: string, field: StoredField): Item | undefined =>
    parseOwnedField(`${name}/${id}`, field, () => parse(field.value, field.version))
  const readNewestFirst = async (): Promise<[string, StoredField][]> =>
    [...(await readAll())].sort(([, a], [, b]) => b.at - a.at)

  async function prune(): Promise<void> {
    for (const [id] of (await readNewestFirst()).slice(limit)) await deleteField(`${name}/${id}`)
  }

  return {
    async find(id) {
      const field = (await readAll()).get(id)
      return field && parseItem(id, field)
    },
    async list() {
      return (await readNewestFirst()).flatMap(([id, field]) => {
        const item = parseItem(id, field)
        return item === undefined ? [] : [{ item, at: field.at }]
      })
    },
    async keep(id, value) {
      await store({ fields: withOwner(name, new Map([[id, { version, at: Date.now(), value }]])) })
      await prune().catch(reportFailure)
    },
    watch: (listener) =>
      watchFields(name, (fields) => {
        for (const [id, field] of fields) {
          const item = field.version <= version && parseItem(id, field)
          if (item) listener(item)
        }
      }),
  }
}
