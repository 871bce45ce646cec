import ticTacToe from './tic-tac-toe/index.ts'
import type { GameEntry } from './types.ts'

/** The front door is part of the first load. The registry, and every other game, is lazy. */
export const HOME: GameEntry = {
  id: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  blurb: 'Three in a row, and bigger boards.',
  load: () => Promise.resolve({ default: ticTacToe }),
}
