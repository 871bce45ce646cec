import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('whackAMoleCard', {
  title: 'Whack-a-Mole',
  blurb: 'Thirty seconds. Nine holes.',
})
