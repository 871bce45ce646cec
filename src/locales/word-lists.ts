import { defineMessages } from './i18n.ts'

/** The dialog in which the word games take a player's own words. */
export const t = defineMessages('wordLists', {
  language: {
    label: 'Language of the words',
    automatic: 'Automatic',
    detected: 'Automatic: {language}',
  },
  list: {
    prompt: 'Paste words, on lines or between commas or semicolons',
    allUsable: '{usable, plural, one {# to play} other {# to play}}',
    someUnusable:
      '{usable, plural, one {# to play} other {# to play}}, {unusable, plural, one {# left out} other {# left out}}:',
    more: '{count, plural, one {and # more after these} other {and # more after these}}',
    tooMuch:
      '{limit, plural, one {That is too much text, so it was not added. A list holds up to # word.} other {That is too much text, so it was not added. A list holds up to # words.}}',
    useBuiltIn: 'Use built-in words',
    useThese: 'Use these',
    nextRound: 'The round under way keeps its words. Your choice starts with the next one.',
  },
  saved: {
    title: 'Your saved lists',
    size: '{count, plural, one {# word} other {# words}}',
    inUse: 'In use',
    removed: 'Removed',
    remove: 'Remove “{name}”',
    restore: 'Bring back “{name}”',
  },
  fault: {
    severalWords: '“{entry}” is more than one word',
    notLetters: '“{entry}” has something other than letters',
    oneLetter: '“{entry}” is only one letter',
    tooLong: '“{entry}” is longer than {limit, plural, one {# letter} other {# letters}}',
    repeated: '“{entry}” is in the list already',
    tooMany: '“{entry}” is beyond the limit of {limit, plural, one {# word} other {# words}}',
  },
})
