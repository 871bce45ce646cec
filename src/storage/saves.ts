import type { Save, SaveFormat } from '#machines/core/game.ts'
import { splitSave } from '#machines/core/migrations.ts'
import { isSame, mergeFields, toProfile, type Profile, type StoredFields } from '#machines/core/profile.ts'
import { parseStoredField, type StoredSave } from '#machines/core/records.ts'
import { connection, parseRecord, readFrom, readGroup, reportFailure, withReconnection } from './database.ts'
import { readFields, withOwner } from './fields.ts'
import { randomId } from './id.ts'
import { canLock, isSlotFree, lockSlot } from './slots.ts'
import { tabStorage } from './tab.ts'
import { store, unstored } from './writes.ts'

/** A slot's key is the game's id, a slash, and a random part. */
interface Slot {
  slot: string
  save: StoredSave
}

/** How many unfinished rounds of one game are kept for tabs that have closed. */
const UNFINISHED_KEPT = 10

/** This tab's slot for each game that it has opened. */
const ownSlots = new Map<string, string>()

/** Divides a game's save into what goes in the tab's slot and what belongs to the person. */
export const separateProfile = ({ profile }: SaveFormat, save: Save): { round: Save; profile: Profile } => ({
  round: profile?.insert(save, {}) ?? save,
  profile: profile?.extract(save) ?? {},
})

/** A game's saves, newest first, each with any profile that it holds. */
async function listSaves(game: string, format: SaveFormat): Promise<(Slot & { fields: StoredFields })[]> {
  const records = await readGroup('saves', game)
  for (const [slot, save] of unstored.saves) if (slot.startsWith(`${game}/`)) records.set(slot, save)
  return [...records]
    .flatMap(
      ([slot, raw]) => parseRecord('saves', slot, raw, () => ({ slot, ...splitSave(format, raw) })) ?? [],
    )
    .sort((a, b) => b.save.at - a.save.at)
}

/** Reads a game's saves and its profile. Saves of format 1 first give up their profiles, in one transaction. */
export async function loadProfile(
  game: string,
  format: SaveFormat,
): Promise<{ all: Slot[]; fields: StoredFields }> {
  const [all, stored] = await Promise.all([
    listSaves(game, format),
    readFields(game, (name, raw) => parseStoredField(format, name, raw)),
  ])
  const old = all.filter(({ fields }) => fields.size > 0)
  if (!format.profile || old.length === 0) return { all, fields: stored }
  const changes = mergeFields(
    stored,
    old.flatMap(({ fields }) => [...fields]),
    format.profile,
  )
  await store({ saves: new Map(old.map(({ slot, save }) => [slot, save])), fields: withOwner(game, changes) })
  return { all, fields: new Map([...stored, ...changes]) }
}

const isSameRound = (a: Save, b: Save): boolean => isSame([a.settings, a.progress], [b.settings, b.progress])

/** Deletes the saves of closed tabs, except the newest save and the newest unfinished rounds. */
async function prune(format: SaveFormat, all: Slot[], ownSlot: string): Promise<void> {
  // A round that several tabs have followed counts once, so that its copies do not crowd out other rounds.
  const unfinished = all
    .filter(({ save }) => format.isUnderWay(save))
    .filter(({ save }, index, saves) => saves.findIndex((other) => isSameRound(other.save, save)) === index)
  const kept = new Set([all[0], ...unfinished.slice(0, UNFINISHED_KEPT)])
  for (const { slot } of all.filter((each) => !kept.has(each))) {
    // A save that is waiting to be stored may still hold the only stored copy of a profile.
    if (slot !== ownSlot && !unstored.saves.has(slot) && (await isSlotFree(slot)))
      await withReconnection(() => connection()?.delete('saves', slot))
  }
}

/** For a tab with no save of its own: the round that was played last in a tab that has closed, or a fresh slot. */
async function chooseSlot(game: string, all: Slot[]): Promise<{ slot: string; save?: Save }> {
  const slot = `${game}/${randomId()}`
  const newest = all[0]?.save
  // Without locks any save may belong to an open tab, so carry on from a copy.
  if (!canLock) return { slot, save: newest }
  for (const left of all) if (await lockSlot(left.slot)) return left
  await lockSlot(slot)
  return { slot, save: newest && { settings: newest.settings, progress: null } }
}

/** This tab's save of a game, with the person's profile in it. */
export async function claimSave(game: string, format: SaveFormat): Promise<Save | undefined> {
  const remembered = ownSlots.get(game) ?? tabStorage.get(game)
  // The lock comes first: once the page before has let go, its last write is queued ahead of our read.
  const isOurs = ownSlots.has(game) || (remembered !== null && (await lockSlot(remembered, true)))
  const { all, fields } = await loadProfile(game, format)

  const { slot, save } =
    all.find((each) => isOurs && each.slot === remembered) ?? (await chooseSlot(game, all))
  ownSlots.set(game, slot)
  tabStorage.set(game, slot)
  prune(format, all, slot).catch(reportFailure)
  return format.profile && (save || fields.size > 0) ? format.profile.insert(save, toProfile(fields)) : save
}

export function ownSlot(game: string): string {
  const slot = ownSlots.get(game)
  if (!slot) throw new Error(`This tab has claimed no save of "${game}".`)
  return slot
}

export const hasStoredSave = async (game: string): Promise<boolean> =>
  Boolean(await withReconnection(() => readFrom('saves')?.count(ownSlot(game))))
