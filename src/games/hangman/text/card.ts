import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('hangmanCard', {
  title: 'Hangman',
  blurb: 'Find the word, letter by letter.',
})
