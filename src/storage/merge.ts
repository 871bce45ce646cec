import type { Backup, Reader, Readers } from '#machines/app/backup.ts'
import { DEFAULT_PREFERENCES } from '#machines/app/preferences.ts'
import type { Save } from '#machines/core/game.ts'
import {
  changedFields,
  isSame,
  mergeFields,
  toProfile,
  type Profile,
  type ProfileFormat,
  type StoredField,
  type StoredFields,
} from '#machines/core/profile.ts'
import type { StoredSave } from '#machines/core/records.ts'
import { readFrom } from './database.ts'
import { ownedBy, withOwner } from './fields.ts'
import { mergeMatches } from './mergeMatches.ts'
import { loadPreferences, preferenceFields } from './preferences.ts'
import { loadProfile } from './saves.ts'

/** What a backup brings besides its results. */
export interface Merge {
  /** Its saves by slot, without the profile. */
  saves: Map<string, StoredSave>
  /** The fields to store, matches included, by path. */
  fields: StoredFields
  /** The id of the match that a save is in, by its slot. */
  matchesBySlot: Map<string, string>
  /** How many of its fields change what the person has, and how many lose to a newer value here. */
  applied: number
  outdated: number
}

/** Passing through a save fills in the defaults, so that a default is not counted as a change. */
function withDefaults(format: ProfileFormat<Save>, fields: StoredFields): Profile {
  return format.extract(format.insert(undefined, toProfile(fields)))
}

async function hasResults(game: string): Promise<boolean> {
  const range = IDBKeyRange.bound([game, -Infinity], [game, Infinity])
  return (await readFrom('results')?.index('gameAndTime').getKey(range)) !== undefined
}

/** Each field takes its newest value, except those that the game's rules settle together. */
async function mergeProfile(
  game: string,
  { format, rules }: Reader,
  incoming: [string, StoredField][],
): Promise<Pick<Merge, 'fields' | 'applied' | 'outdated'>> {
  const { profile, version } = format
  if (!profile || incoming.length === 0) return { fields: new Map(), applied: 0, outdated: 0 }

  const { fields: stored } = await loadProfile(game, format)
  const changes = mergeFields(stored, incoming, profile)
  const own = withDefaults(profile, stored)
  const offered = withDefaults(profile, mergeFields(new Map(), incoming, {}))
  const merged = (): Profile => withDefaults(profile, new Map([...stored, ...changes]))

  const newest = merged()
  const settled = rules?.settleProfile({ own, offered, newest, hasResults: await hasResults(game) }) ?? {}
  for (const [name, value] of Object.entries(settled)) {
    if (isSame(value, newest[name])) continue
    if (isSame(value, own[name])) changes.delete(name)
    else changes.set(name, { version, at: Date.now(), value: value ?? null })
  }

  const after = merged()
  const left = Object.keys(changedFields(after, offered)).filter(
    (name) => name in offered && stored.has(name),
  )
  return { fields: changes, applied: Object.keys(changedFields(own, after)).length, outdated: left.length }
}

/** Works out how a backup's saves, matches, profile and preferences join this browser's. */
export async function planMerge(backup: Backup, readers: Readers): Promise<Merge> {
  const merge: Merge = {
    saves: new Map(),
    fields: new Map(),
    matchesBySlot: new Map(),
    applied: 0,
    outdated: 0,
  }
  const addFields = (owner: string, fields: StoredFields): void =>
    withOwner(owner, fields).forEach((field, path) => merge.fields.set(path, field))

  for (const [game, reader] of readers) {
    const saves = backup.saves.filter(({ slot }) => slot.startsWith(`${game}/`))
    const matches = await mergeMatches(reader, {
      saves,
      matches: backup.matches.filter((match) => match.game === game),
    })
    addFields('matches', matches.changes)
    matches.idsBySlot.forEach((id, slot) => merge.matchesBySlot.set(slot, id))
    for (const { slot, save } of saves)
      merge.saves.set(slot, matches.refusedSlots.has(slot) ? { ...save, progress: null } : save)

    const incoming = [...ownedBy(game, backup.fields), ...saves.flatMap(({ fields }) => [...fields])]
    const { fields, applied, outdated } = await mergeProfile(game, reader, incoming)
    addFields(game, fields)
    merge.applied += applied
    merge.outdated += outdated
  }

  // A backup does not say when its preferences were chosen, so they only fill gaps.
  const chosen: Profile = await loadPreferences()
  const wanted = changedFields(DEFAULT_PREFERENCES, backup.preferences ?? DEFAULT_PREFERENCES)
  for (const [name, value] of Object.entries(wanted)) {
    if (name in chosen) merge.outdated += Number(!isSame(chosen[name], value))
    else {
      for (const [key, field] of preferenceFields({ [name]: value })) merge.fields.set(key, field)
      merge.applied++
    }
  }
  return merge
}
