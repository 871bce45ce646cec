import type { RoundStatus } from '#machines/core/game.ts'
import type { TicTacToeSnapshot } from './machine.ts'
import { selectTable } from './match/select.ts'
import { hasOwnMoves, isOver } from './round.ts'

/** A round in which only the computer has moved is still blank. A live match is left only after a question. */
export function roundStatus(game: TicTacToeSnapshot): RoundStatus {
  const { round, match } = selectTable(game)
  // A match by link goes on after a game has ended, and its last move may not have been sent yet.
  if (match) return match.kind === 'link' ? 'unfinished' : 'other'
  if (isOver(round)) return 'other'
  if (hasOwnMoves(round) || round.undone.length > 0) return 'unfinished'
  return game.children.screens?.getSnapshot().matches('table') ? 'blank' : 'other'
}
