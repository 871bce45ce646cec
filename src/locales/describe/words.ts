import { OWN_WORDS_LEVELS, WORD_LEVELS, type WordFault, type WordList } from '#machines/core/words.ts'
import { currentLanguage } from '../i18n.ts'
import { t } from '../words.ts'

/** Lists things one after another. English gets commas and no "and". */
export const formatItems = (items: readonly string[]): string =>
  new Intl.ListFormat(currentLanguage(), { style: 'narrow' }).format(items)

/** Names a language in the language of the interface. */
export const describeLanguage = (tag: string): string =>
  new Intl.DisplayNames(currentLanguage(), { type: 'language' }).of(tag) ?? tag

/** Names the level that a score is stored under. An id that is not known is shown as it is. */
export function describeWordLevel(id: string): string {
  for (const level of WORD_LEVELS) {
    if (id === level) return t(`level.${level}`)
    if (id === OWN_WORDS_LEVELS[level]) return t(`ownLevel.${level}`)
  }
  return id
}

export const describeWordList = ({ words, unusable }: WordList): string =>
  unusable.length === 0
    ? t('list.allUsable', { usable: words.length })
    : t('list.someUnusable', { usable: words.length, unusable: unusable.length })

export const describeWordFault = (fault: WordFault, entry: string): string =>
  'limit' in fault
    ? t(`fault.${fault.code}`, { entry, limit: fault.limit })
    : t(`fault.${fault.code}`, { entry })
