import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('typing', {
  instructions: 'Type each word before it lands.',
  takeOrGoOn: 'Press Space, or keep typing.',
  confirm: 'Confirm the word on your keyboard.',
  farewell: 'Best score: {best}',
  bestScore: 'Best score',
  health: { label: 'Health', value: '{lives, number} / {total, number}' },
  typeHere: 'Type here',
  idle: { title: 'Word weather', text: 'Last a minute and a downpour of bonus words follows.' },
  over: {
    noLives: 'Too many words landed.',
    score: 'Score {score}',
    health: 'Health {lives, number} of {total, number}.',
    speed: '{count, plural, one {# word a minute.} other {# words a minute.}}',
    accuracy: 'Accuracy {percent}.',
  },
})
