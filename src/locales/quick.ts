import { defineMessages } from './i18n.ts'

/** Words that the quick games share. */
export const t = defineMessages('quick', {
  start: 'Start',
  paused: 'Paused',
  timeUp: 'Time’s up!',
  time: 'Time',
  score: 'Score',
  best: 'Best',
  statistics: { level: 'Level', played: 'Played', lately: 'Lately' },
})
