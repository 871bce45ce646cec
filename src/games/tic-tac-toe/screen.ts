import type { TicTacToeEvent, TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import type { Summary } from '#machines/tic-tac-toe/summary.ts'

/** What each of the lazy screens is given. */
export interface ScreenProps {
  table: TicTacToeSnapshot['context']
  summary?: Summary
  send: (event: TicTacToeEvent) => void
}
