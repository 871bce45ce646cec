import { defineMessages } from './i18n.ts'

export const t = defineMessages('hangman', {
  instructions: 'Find the word before the scarecrow is finished.',
  farewell: 'Best streak: {best, number}',
  missesLeft: 'Misses left',
  misses: 'Misses:',
  streak: 'Streak',
  bestStreak: 'Best streak',
  letters: 'Letters',
  guess: 'Guess',
  word: { label: 'The word: {spelling}', notChosen: 'The word: not chosen yet', blank: 'blank' },
  status: {
    idle: 'Press Start for a word.',
    begun: '{count, plural, one {# letter.} other {# letters.}}',
    found: 'Yes, {letter}!',
    won: 'You win! It was “{word}”.',
    lost: 'Out of guesses. It was “{word}”.',
  },
  missed: {
    post: 'No {letter}. Up goes the post.',
    crossbar: 'No {letter}. Up goes the crossbar.',
    shirt: 'No {letter}. Up goes the shirt.',
    leftLeg: 'No {letter}. Up goes the left leg.',
    rightLeg: 'No {letter}. Up goes the right leg.',
    head: 'No {letter}. Up goes the head.',
    hat: 'No {letter}. Up goes the hat.',
    crow: 'No {letter}. Up goes the crow.',
  },
  scarecrow: {
    empty: 'The scarecrow has 0 of {total, plural, one {# part} other {# parts}}.',
    begun: 'The scarecrow has {count, number} of {total, plural, one {# part} other {# parts}}: {parts}.',
  },
  part: {
    post: 'post',
    crossbar: 'crossbar',
    shirt: 'shirt',
    leftLeg: 'left leg',
    rightLeg: 'right leg',
    head: 'head',
    hat: 'hat',
    crow: 'crow',
  },
})
