import { OWN_WORDS_LEVELS, WORD_LEVELS } from '#machines/core/words.ts'
import { t } from '../words.ts'

/** Names the level that a score is stored under. An id that is not known is shown as it is. */
export function describeWordLevel(id: string): string {
  for (const level of WORD_LEVELS) {
    if (id === level) return t(`level.${level}`)
    if (id === OWN_WORDS_LEVELS[level]) return t(`ownLevel.${level}`)
  }
  return id
}
