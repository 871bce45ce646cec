import type { WordFault, WordList } from '#machines/core/words.ts'
import { currentLanguage } from '../i18n.ts'
import { t } from '../word-lists.ts'

/** Names a language in the language of the interface. */
export const describeLanguage = (tag: string): string =>
  new Intl.DisplayNames(currentLanguage(), { type: 'language' }).of(tag) ?? tag

export const describeWordList = ({ words, unusable }: WordList): string =>
  unusable.length === 0
    ? t('list.allUsable', { usable: words.length })
    : t('list.someUnusable', { usable: words.length, unusable: unusable.length })

export const describeWordFault = (fault: WordFault, entry: string): string =>
  'limit' in fault
    ? t(`fault.${fault.code}`, { entry, limit: fault.limit })
    : t(`fault.${fault.code}`, { entry })
