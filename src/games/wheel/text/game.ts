import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('wheel', {
  instructions: 'Spin, then Stop, and see how long your money lasts.',
  practice: 'Spun from the statechart: this run does not count.',
  farewell: 'You leave with {balance}.',
  level: 'Wheel',
  balance: 'Balance',
  bestBalance: 'Best balance',
  resetWarning: 'Your balance is kept, and the run counts again from its next spin.',
  spins: 'Spins',
  spin: 'Spin',
  stop: 'Stop',
  odds: 'Odds',
  turning: 'The wheel, turning',
  resting: 'The wheel, resting on {colour}, {prize}',
  colour: { red: 'red', gold: 'gold', blue: 'blue', green: 'green', purple: 'purple', grey: 'grey' },
  win: { caption: 'You win', spoken: 'You win {amount}, and have {balance}.' },
  lose: { caption: 'You lose', spoken: 'You lose {amount}, and have {balance}.' },
  gameOver: {
    title: 'Game Over',
    text: 'Your money lasted {spins, plural, one {# spin} other {# spins}}. Here is a fresh {balance}.',
  },
})
