import { defineMessages } from './i18n.ts'

export const t = defineMessages('languageDialog', {
  automatic: 'Same as the browser',
  note: 'The translations were written by a language model, and may have mistakes.',
})
