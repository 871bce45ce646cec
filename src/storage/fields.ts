import type { StoredField, StoredFields } from '#machines/core/profile.ts'
import { watchChanges } from './changes.ts'
import { connection, parseRecord, readGroup, withReconnection } from './database.ts'
import { locateField } from './schema.ts'
import { unstored } from './writes.ts'

// A field's path is its owner, a slash and its name. The owner is a game's id, `app`, `matches`, `daily` or `learn`.

export const withOwner = (owner: string, fields: StoredFields): StoredFields =>
  new Map(Array.from(fields, ([name, field]) => [`${owner}/${name}`, field]))

/** The fields that belong to one owner, by name. */
export const ownedBy = <Field>(owner: string, fields: Map<string, Field>): Map<string, Field> =>
  new Map(
    [...fields]
      .filter(([path]) => path.startsWith(`${owner}/`))
      .map(([path, field]) => [path.slice(owner.length + 1), field]),
  )

/** An owner's unchecked fields by name, with those that only this tab's memory holds. */
export async function readRawFields(owner: string): Promise<Map<string, unknown>> {
  const { store } = locateField(`${owner}/`)
  const stored = store === 'profiles' ? ownedBy(owner, await readGroup(store, owner)) : await readGroup(store)
  return new Map([...stored, ...ownedBy(owner, unstored.fields)])
}

/** Runs `parse` on a field. One that fails is set aside, unless a newer version wrote it. */
export function parseOwnedField<Value>(path: string, raw: unknown, parse: () => Value): Value | undefined {
  const { store, key } = locateField(path)
  return parseRecord(store, key, raw, parse)
}

/** An owner's readable fields by name. */
export async function readFields(
  owner: string,
  parse: (name: string, raw: unknown) => StoredField,
): Promise<StoredFields> {
  const fields: StoredFields = new Map()
  for (const [name, raw] of await readRawFields(owner)) {
    const field = parseOwnedField(`${owner}/${name}`, raw, () => parse(name, raw))
    if (field) fields.set(name, field)
  }
  return fields
}

export async function deleteField(path: string): Promise<void> {
  const { store, key } = locateField(path)
  await withReconnection(() => connection()?.delete(store, key))
}

/** Calls back with an owner's fields that another tab or an import has changed. Returns a function that stops this. */
export const watchFields = (owner: string, listener: (fields: StoredFields) => void): (() => void) =>
  watchChanges((change) => {
    const fields = change === 'results' ? undefined : ownedBy(owner, change.fields)
    if (fields?.size) listener(fields)
  })
