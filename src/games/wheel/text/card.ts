import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('wheelCard', {
  title: 'Wheel of Fortune',
  blurb: 'How long will $1,000 last?',
  noteForParents: 'A game of chance, played with pretend money.',
})
