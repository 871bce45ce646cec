import { defineMessages } from '#locales/i18n.ts'

/** What the statechart panel says about this game. */
export const t = defineMessages('hangmanGuide', {
  expected: { letter: 'one letter' },
})
