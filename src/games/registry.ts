import ticTacToe from './tic-tac-toe/index.ts'
import type { GameEntry } from './types.ts'

/** The front door is part of the first load; every other game is a lazy chunk. */
export const HOME: GameEntry = {
  id: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  load: () => Promise.resolve(ticTacToe),
}

export const GAMES: readonly GameEntry[] = [HOME]
