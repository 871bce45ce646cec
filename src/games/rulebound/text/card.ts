import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('ruleboundCard', {
  title: 'Rulebound',
  blurb: 'Push the words. Change the rules.',
})
