import { readMatch, type Backup, type Reader } from '#machines/app/backup.ts'
import { isSame, type StoredField, type StoredFields } from '#machines/core/profile.ts'
import { parseOwnedField, readRawFields } from './fields.ts'

interface MatchMerge {
  /** The matches to store, by id. */
  changes: StoredFields
  /** The id of the match that each save is in, by slot. */
  idsBySlot: Map<string, string>
  /** The slots of the saves whose match must not be taken. */
  refusedSlots: Set<string>
}

/** Works out how one game's matches in a backup join this browser's. An older backup has them only in its saves. */
export async function mergeMatches(
  reader: Reader,
  { matches, saves }: Pick<Backup, 'matches' | 'saves'>,
): Promise<MatchMerge> {
  const merge: MatchMerge = { changes: new Map(), idsBySlot: new Map(), refusedSlots: new Set() }
  const { rules } = reader
  if (!rules) return merge
  const stored = await readRawFields('matches')

  /** Returns false for a copy that must not be taken. */
  const take = (id: string, offered: StoredField): boolean => {
    const raw = merge.changes.get(id) ?? stored.get(id)
    if (raw === undefined) {
      merge.changes.set(id, offered)
      return true
    }
    const own = parseOwnedField(`matches/${id}`, raw, () => readMatch(reader, raw))
    const value = own && rules.mergeMatch(own.value, offered.value)
    if (!own || value === undefined) return false
    if (!isSame(value, own.value)) merge.changes.set(id, { ...own, at: Math.max(own.at, offered.at), value })
    return true
  }

  for (const { field } of matches) take(rules.matchId(field.value), field)
  for (const { slot, save } of saves) {
    const value = rules.findMatch(save)
    if (value === undefined) continue
    const id = rules.matchId(value)
    if (take(id, { version: save.version, at: save.at, value })) merge.idsBySlot.set(slot, id)
    else merge.refusedSlots.add(slot)
  }
  return merge
}
