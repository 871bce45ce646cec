import type { Backup, Readers } from '#machines/app/backup.ts'
import { DEFAULT_PREFERENCES } from '#machines/app/preferences.ts'
import type { Save } from '#machines/core/game.ts'
import {
  changedFields,
  isSame,
  mergeFields,
  toProfile,
  type Profile,
  type ProfileFormat,
  type StoredFields,
} from '#machines/core/profile.ts'
import type { StoredSave } from '#machines/core/records.ts'
import { ownedBy, withOwner } from './fields.ts'
import { loadPreferences, preferenceFields } from './preferences.ts'
import { loadProfile } from './saves.ts'

/** What a backup brings besides its results. */
export interface Merge {
  /** Its saves by slot, without the profile. */
  saves: Map<string, StoredSave>
  /** The fields to store, by path. */
  fields: StoredFields
  /** How many of its fields change what the person has, and how many lose to a newer value here. */
  applied: number
  outdated: number
}

/** Passing through a save fills in the defaults, so that a default is not counted as a change. */
function withDefaults(format: ProfileFormat<Save>, fields: StoredFields): Profile {
  return format.extract(format.insert(undefined, toProfile(fields)))
}

/** Works out how a backup's profile and preferences join this browser's: each field takes its newest value. */
export async function planMerge(backup: Backup, readers: Readers): Promise<Merge> {
  const merge: Merge = { saves: new Map(), fields: new Map(), applied: 0, outdated: 0 }

  for (const [game, { format }] of readers) {
    const incoming = [...ownedBy(game, backup.fields)]
    for (const { slot, save, fields } of backup.saves.filter((each) => each.slot.startsWith(`${game}/`))) {
      merge.saves.set(slot, save)
      incoming.push(...fields)
    }
    const { profile } = format
    if (!profile || incoming.length === 0) continue

    const { fields: stored } = await loadProfile(game, format)
    const changes = mergeFields(stored, incoming, profile)
    for (const [key, field] of withOwner(game, changes)) merge.fields.set(key, field)

    const [before, after] = [
      withDefaults(profile, stored),
      withDefaults(profile, new Map([...stored, ...changes])),
    ]
    const offered = withDefaults(profile, mergeFields(new Map(), incoming, {}))
    merge.applied += Object.keys(changedFields(before, after)).length
    merge.outdated += Object.keys(changedFields(after, offered)).filter(
      (name) => name in offered && stored.has(name),
    ).length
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
