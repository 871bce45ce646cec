import { defineMessages } from './i18n.ts'

/** The levels and buttons that the word games share. */
export const t = defineMessages('words', {
  level: { label: 'Level', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  ownLevel: { easy: 'Easy, own words', medium: 'Medium, own words', hard: 'Hard, own words' },
  button: { builtIn: 'Words', own: 'Own words' },
  builtInAreEnglish: 'The built-in words are in English.',
  ownWords: 'Your own words',
})
