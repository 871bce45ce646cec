import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('choicesCard', {
  title: 'Choices',
  blurb: 'Stay safe online, one choice at a time.',
  noteForParents: 'For older children: it covers scams, bullying and strangers online.',
})
