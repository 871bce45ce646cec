import type { Sample } from 'crosshatch-visualizer/panel'
import * as v from 'valibot'
import { t } from '#locales/panel.ts'
import { LONGEST_WORD, WORD_LEVELS, wordSchema } from '#machines/core/words.ts'
import { oneOf, someOf } from './payloads.ts'

/** Offers to change a word game's level. */
export const levelSamples = (): Sample[] =>
  WORD_LEVELS.map((level) => ({ label: level, event: { type: 'CONFIGURE', settings: { level } } }))

/** The fields of a word game's CONFIGURE. The saved lists are left out, so that none can be lost from here. */
export function wordSettingsFields(): v.ObjectEntries {
  const word = v.custom((typed) => v.is(wordSchema, typed), t('expected.word', { limit: LONGEST_WORD }))
  return { settings: someOf({ level: oneOf(WORD_LEVELS), words: v.array(word, t('expected.list')) }) }
}
