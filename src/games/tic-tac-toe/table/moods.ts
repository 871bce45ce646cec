import type { TicTacToeSnapshot } from '#machines/tic-tac-toe/machine.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { findWinner } from '#machines/tic-tac-toe/round.ts'
import type { Expression } from '#ui/expressions.ts'

/** `waiting` and `ready` share one face, so a move between two people redraws neither character. */
export type Mood = 'waiting' | 'ready' | Expression

/** How a mark's character feels. `seat` describes the seat whose turn it is. */
export function findMood(
  game: TicTacToeSnapshot,
  mark: Mark,
  seat: { isThinking: boolean; hasFailed: boolean },
): Mood {
  if (game.matches('won')) return findWinner(game.context.round) === mark ? 'cheering' : 'sulking'
  if (game.matches('tie')) return 'surprised'
  if (!game.matches('playing')) return 'smiling'
  if (!game.matches({ playing: mark === 'X' ? 'xTurn' : 'oTurn' })) return 'waiting'
  if (seat.hasFailed) return 'surprised'
  return seat.isThinking ? 'thinking' : 'ready'
}
