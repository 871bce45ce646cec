import { defineMessages } from '#locales/i18n.ts'

export const t = defineMessages('ticTacToeCard', {
  title: 'Tic-tac-toe',
  blurb: 'Three in a row wins.',
  ultimate: { title: 'Ultimate', blurb: 'Nine boards in one.' },
  gomoku: { title: 'Gomoku', blurb: 'Five in a row on a big board.' },
})
