import * as v from 'valibot'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { settingsProfile } from '#machines/core/profile.ts'
import { parse } from '#machines/core/schema.ts'
import { DEFAULT_DIFFICULTY } from './rules/moles.ts'

/** A round is too short to be worth resuming, so only the difficulty is saved. */
export type MoleSave = Save<{ difficulty: number }, never>

const schema = v.object({
  settings: v.object({ difficulty: v.picklist([1, 2, 3, 4, 5]) }),
  progress: v.null(),
})

export const moleFormat: SaveFormat<MoleSave> = {
  version: 2,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: () => false,
  profile: settingsProfile<MoleSave>(
    { settings: { difficulty: DEFAULT_DIFFICULTY }, progress: null },
    { chosen: ['difficulty'] },
  ),
}
