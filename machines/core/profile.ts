/**
 * What belongs to the person rather than to a tab, such as names and word lists, by field. The browser keeps one
 * copy, changes it a field at a time, and sends the change to every tab. Give each item of a collection a field of its own, so
 * that two tabs or a backup can never replace each other's items.
 */
export type Profile = Readonly<Record<string, unknown>>

/** How a game's profile is taken out of its save and put back in. A game itself sees only the whole save. */
export interface ProfileFormat<S> {
  /** Leave out what the person has not made yet, such as an empty name: it must never replace something real. */
  extract(save: S): Profile
  /** The save, or a fresh one, with this profile in place of its own. A missing field takes its default. */
  insert(save: S | undefined, profile: Profile): S
  /** Other fields in which to keep a value that a newer one wins against, in a migration or an import. */
  keepLoser?(field: string, value: unknown): Profile
  /** The fields that format 2 added, which `parseSave` works out from any save of format 1. */
  addedFields?: readonly string[]
}

/** A field as it is stored. The value is null once the person has cleared it. */
export interface StoredField {
  version: number
  at: number
  value: unknown
}

export type StoredFields = Map<string, StoredField>

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

export const toProfile = (fields: Iterable<readonly [string, StoredField]>, base: Profile = {}): Profile => {
  const values = Array.from(fields, ([name, { value }]) => [name, value] as const)
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(values) }).filter(([, value]) => value !== null),
  )
}

export const toFields = (profile: Profile, stamp: Omit<StoredField, 'value'>): StoredFields =>
  new Map(
    Object.entries(profile).map(([name, value]) => [name, { version: stamp.version, at: stamp.at, value }]),
  )

/** The fields that differ, with null for those that have gone. */
export function changedFields(before: Profile, after: Profile): Profile {
  const names = Object.keys({ ...before, ...after }).filter((name) => !isSame(before[name], after[name]))
  return Object.fromEntries(names.map((name) => [name, after[name] ?? null]))
}

/** What takes a change back, for each of its fields that has not changed again since. */
export function revertedFields(before: Profile, after: Profile, now: Profile): Profile {
  const reverted = Object.entries(changedFields(after, before))
  return Object.fromEntries(reverted.filter(([name]) => isSame(now[name], after[name])))
}

/** What must be stored so that each field has its newest value, and no loser that the game wants kept is lost. */
export function mergeFields(
  stored: StoredFields,
  incoming: Iterable<readonly [string, StoredField]>,
  { keepLoser }: Pick<ProfileFormat<unknown>, 'keepLoser'>,
): StoredFields {
  const changes: StoredFields = new Map()
  const present = (name: string): StoredField | undefined => changes.get(name) ?? stored.get(name)
  // Taking the newest first keeps a field's time right when several saves agree on its value.
  for (const [name, field] of [...incoming].sort(([, a], [, b]) => b.at - a.at)) {
    const rival = present(name)
    if (rival && isSame(rival.value, field.value)) continue
    const wins = !rival || field.at > rival.at
    if (wins) changes.set(name, field)
    const loser = wins ? rival : field
    if (!loser || loser.value === null) continue
    for (const [other, kept] of toFields(keepLoser?.(name, loser.value) ?? {}, loser))
      if (!present(other)) changes.set(other, kept)
  }
  return changes
}

/** The profile of a game whose person owns some of its settings. One in `typed` counts only once it is filled in. */
export function settingsProfile<S extends { settings: object }>(
  fresh: S,
  { chosen = [], typed = [] }: Partial<Record<'chosen' | 'typed', (keyof S['settings'] & string)[]>>,
): ProfileFormat<S> {
  const defaults: S['settings'] = fresh.settings
  return {
    extract({ settings }: { settings: S['settings'] }) {
      const names = [...chosen, ...typed.filter((name) => !isSame(settings[name], defaults[name]))]
      return Object.fromEntries(names.map((name) => [name, settings[name]]))
    },
    insert(save = fresh, profile) {
      const own = [...chosen, ...typed].map((name) => [name, profile[name] ?? defaults[name]] as const)
      return { ...save, settings: { ...save.settings, ...Object.fromEntries(own) } }
    },
  }
}
