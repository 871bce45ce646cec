import { currentLanguage } from '../i18n.ts'

/** Lists things one after another. English gets commas and no "and". */
export const formatItems = (items: readonly string[]): string =>
  new Intl.ListFormat(currentLanguage(), { style: 'narrow' }).format(items)
