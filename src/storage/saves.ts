import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parseStoredSave, type StoredSave } from '#machines/core/records.ts'
import { randomId } from './id.ts'
import { tabNote } from './tab.ts'
import type { Database } from './database.ts'
import { canLock, lockSlot } from './slots.ts'

/** A slot's key is the game's id, a slash, and a random part. */
export interface Claim {
  slot: string
  save?: Save
}

export interface Saves {
  /** This tab's own save; failing that the one a closed tab left; failing that a fresh slot. */
  claim(game: string, format: SaveFormat): Promise<Claim>
  /** Resolves to whether the save is stored. */
  put(slot: string, format: SaveFormat, save: Save): Promise<boolean>
  /** The saves that only this tab's memory holds, by slot. */
  unstored: ReadonlyMap<string, StoredSave>
}

export function createSaves(database: Database): Saves {
  const unstored = new Map<string, StoredSave>()
  const claimed = new Map<string, string>()

  /** Newest first. */
  async function list(game: string, format: SaveFormat): Promise<{ slot: string; save: StoredSave }[]> {
    const found = new Map<string, StoredSave>()
    try {
      const store = database.connection?.transaction('saves').store
      const range = store && IDBKeyRange.bound(`${game}/`, `${game}0`)
      const [slots, records] = await Promise.all([store?.getAllKeys(range), store?.getAll(range)])
      slots?.forEach((slot, index) => {
        const save = database.read('saves', slot, records?.[index], (raw) => parseStoredSave(format, raw))
        if (save) found.set(slot, save)
      })
    } catch (error) {
      database.fail(error)
    }
    for (const [slot, save] of unstored) if (slot.startsWith(`${game}/`)) found.set(slot, save)
    return Array.from(found, ([slot, save]) => ({ slot, save })).sort((a, b) => b.save.at - a.save.at)
  }

  async function choose(game: string, format: SaveFormat): Promise<Claim> {
    const ownSlot = claimed.get(game) ?? tabNote(game)
    // The lock comes first: once the page before has let go, its last write is queued ahead of our read.
    const isOurs = ownSlot !== null && (await lockSlot(ownSlot, true))
    const all = await list(game, format)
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

  return {
    unstored,
    async claim(game, format) {
      const claim = await choose(game, format)
      claimed.set(game, claim.slot)
      tabNote(game, claim.slot)
      return claim
    },
    async put(slot, { version }, save) {
      const record = { version, at: Date.now(), ...save }
      unstored.set(slot, record)
      const stored = await database.write('saves', (store) => store.put(record, slot))
      if (stored && unstored.get(slot) === record) unstored.delete(slot)
      return stored
    },
  }
}
