import { defineMessages } from '#locales/i18n.ts'

/** The names of Learn and its lessons, which the table and Review use too. */
export const t = defineMessages('lessons', {
  title: 'Learn',
  offer: 'Learn: {lesson}',
  name: {
    finish: 'Finish a line',
    block: 'Block a line',
    fork: 'Make a fork',
    'stop-fork': 'Stop a fork',
    openings: 'Answer each opening',
    volt: 'Hold Volt to a tie',
  },
})
