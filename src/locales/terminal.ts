import { defineMessages } from './i18n.ts'

/** What `crosshatch play` says. */
export const t = defineMessages('terminal', {
  welcome: '{name}: three in a row.',
  askName: 'Your name?',
  askFriendsName: 'Your friend’s name?',
  askSymbol: 'Your symbol?',
  askOpponent: 'Play a friend or the computer?',
  askLevel: 'Which level?',
  askSquare: '{status}. Which square, 1-9?',
  askSquareWithMark: '{status} ({mark}). Which square, 1-9?',
  askAgain: 'Play again?',
  taken: 'Square {square} is taken.',
  notASquare: 'Please type a number from 1 to 9, or q to quit.',
  thanks: '{status} Thanks for playing!',
  score: 'Score: {xName} {X}, {oName} {O}, ties {ties}',
  goodbye: 'Goodbye! {score}',
})
