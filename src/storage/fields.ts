import type { StoredField, StoredFields } from '#machines/core/profile.ts'
import { watchChanges } from './changes.ts'
import { parseRecord, readGroup } from './database.ts'
import { unstored } from './writes.ts'

// A field's key is its owner, a slash and its name. The owner is a game's id, or `app` for the preferences.

export const withOwner = (owner: string, fields: StoredFields): StoredFields =>
  new Map(Array.from(fields, ([name, field]) => [`${owner}/${name}`, field]))

/** The fields that belong to one owner, by name. */
export const ownedBy = <Field>(owner: string, fields: Map<string, Field>): Map<string, Field> =>
  new Map(
    [...fields]
      .filter(([key]) => key.startsWith(`${owner}/`))
      .map(([key, field]) => [key.slice(owner.length + 1), field]),
  )

/** An owner's fields by name, with those that only this tab's memory holds. */
export async function readFields(
  owner: string,
  parse: (name: string, raw: unknown) => StoredField,
): Promise<StoredFields> {
  const fields: StoredFields = new Map()
  for (const [name, raw] of ownedBy(owner, await readGroup('preferences', owner))) {
    const field = parseRecord('preferences', `${owner}/${name}`, raw, () => parse(name, raw))
    if (field) fields.set(name, field)
  }
  return new Map([...fields, ...ownedBy(owner, unstored.fields)])
}

/** Calls back with an owner's fields that another tab or an import has changed. Returns a function that stops this. */
export const watchFields = (owner: string, listener: (fields: StoredFields) => void): (() => void) =>
  watchChanges((change) => {
    const fields = change === 'results' ? undefined : ownedBy(owner, change.fields)
    if (fields?.size) listener(fields)
  })
