import { defineMessages } from './i18n.ts'

export const t = defineMessages('picker', {
  age: 'Age {age, number}+',
  parents: {
    title: 'For parents',
    explanation:
      'Switch a game off to hide it in this browser. Its scores are kept, and tic-tac-toe is always there. This is not a lock: anyone can switch it back on.',
  },
})
