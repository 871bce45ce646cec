import { defineMessages } from './i18n.ts'

export const t = defineMessages('picker', {
  boards: { ultimate: 'Ultimate', gomoku: 'Gomoku' },
  blurbs: {
    'tic-tac-toe': 'Three in a row wins.',
    ultimate: 'Nine boards in one.',
    gomoku: 'Five in a row on a big board.',
    'whack-a-mole': 'Thirty seconds. Nine holes.',
    wheel: 'How long will $1,000 last?',
    typing: 'Type the words before they land.',
    hangman: 'Find the word, letter by letter.',
    rulebound: 'Push the words. Change the rules.',
    choices: 'Stay safe online, one choice at a time.',
  },
  age: 'Age {age, number}+',
  parents: {
    title: 'For parents',
    explanation:
      'Switch a game off to hide it in this browser. Its scores are kept, and tic-tac-toe is always there. This is not a lock: anyone can switch it back on.',
    notes: {
      wheel: 'A game of chance, played with pretend money.',
      choices: 'For older children: it covers scams, bullying and strangers online.',
    },
  },
})
