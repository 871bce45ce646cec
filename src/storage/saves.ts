import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parseStoredSave, type StoredSave } from '#machines/core/records.ts'
import { connection, parseRecord, reportFailure, write } from './database.ts'
import { randomId } from './id.ts'
import { canLock, lockSlot } from './slots.ts'
import { tabStorage } from './tab.ts'

/** A slot's key is the game's id, a slash, and a random part. */
interface Claim {
  slot: string
  save?: Save
}

/** The saves that only this tab's memory holds, by slot. */
export const unstoredSaves = new Map<string, StoredSave>()

/** This tab's slot for each game that it has opened. */
const ownSlots = new Map<string, string>()

/** A game's saves, newest first. */
async function listSaves(game: string, format: SaveFormat): Promise<{ slot: string; save: StoredSave }[]> {
  const found = new Map<string, StoredSave>()
  try {
    const store = connection()?.transaction('saves').store
    const range = store && IDBKeyRange.bound(`${game}/`, `${game}0`)
    const [slots, records] = await Promise.all([store?.getAllKeys(range), store?.getAll(range)])
    slots?.forEach((slot, index) => {
      const save = parseRecord('saves', slot, records?.[index], (raw) => parseStoredSave(format, raw))
      if (save) found.set(slot, save)
    })
  } catch (error) {
    reportFailure(error)
  }
  for (const [slot, save] of unstoredSaves) if (slot.startsWith(`${game}/`)) found.set(slot, save)
  return Array.from(found, ([slot, save]) => ({ slot, save })).sort((a, b) => b.save.at - a.save.at)
}

async function chooseSlot(game: string, format: SaveFormat): Promise<Claim> {
  const ownSlot = ownSlots.get(game) ?? tabStorage.get(game)
  // The lock comes first: once the page before has let go, its last write is queued ahead of our read.
  const isOurs = ownSlot !== null && (await lockSlot(ownSlot, true))
  const all = await listSaves(game, format)
  const own = all.find(({ slot }) => isOurs && slot === ownSlot)
  if (own) return own

  const slot = `${game}/${randomId()}`
  const newest = all[0]?.save
  // Without locks any save may belong to an open tab, so carry on from a copy.
  if (!canLock) return { slot, save: newest }

  for (const left of [...all.filter(({ save }) => format.isUnderWay(save)), ...all]) {
    if (await lockSlot(left.slot)) return left
  }
  await lockSlot(slot)
  return { slot, save: newest && { settings: newest.settings, progress: null } }
}

/** This tab's own save of a game, or else the one that a closed tab left. */
export async function claimSave(game: string, format: SaveFormat): Promise<Save | undefined> {
  const { slot, save } = await chooseSlot(game, format)
  ownSlots.set(game, slot)
  tabStorage.set(game, slot)
  return save
}

function ownSlot(game: string): string {
  const slot = ownSlots.get(game)
  if (!slot) throw new Error(`This tab has claimed no save of "${game}".`)
  return slot
}

export const hasStoredSave = async (game: string): Promise<boolean> =>
  Boolean(await connection()?.count('saves', ownSlot(game)))

/** Resolves to whether the save is stored. */
export async function putSave(game: string, { version }: SaveFormat, save: Save): Promise<boolean> {
  const slot = ownSlot(game)
  const record = { version, at: Date.now(), ...save }
  unstoredSaves.set(slot, record)
  const isStored = await write('saves', (store) => store.put(record, slot))
  if (isStored && unstoredSaves.get(slot) === record) unstoredSaves.delete(slot)
  return isStored
}
