import { candidateLetter } from '../text/describe/coach.ts'
import { formatNumber } from '#locales/i18n.ts'
import type { Candidate } from '#machines/tic-tac-toe/opponent/analysis.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { markForSide, markToMove, type Round } from '#machines/tic-tac-toe/round.ts'
import { isSolved, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { BoardLabel } from '../board/position.ts'

/** Who makes a move, counted from 1. */
export const markOfMove = (round: Pick<Round, 'first'>, move: number): Mark =>
  markForSide(round, move % 2 === 1 ? 0 : 1)

function numberMoves(
  kind: BoardLabel['kind'],
  round: Round,
  squares: readonly number[],
  from: number,
): BoardLabel[] {
  return squares.map((square, index) => ({
    kind,
    square,
    mark: markOfMove(round, from + index),
    text: formatNumber(from + index),
  }))
}

/** Numbers the moves on a large board. It then draws the line to come if there is one, or else letters the best moves. */
export function labelBoard(
  round: Round,
  candidates: readonly Candidate[],
  expected: readonly number[],
): BoardLabel[] {
  const played = isSolved(rulesFor(round.board)) ? [] : numberMoves('played', round, round.moves, 1)
  if (expected.length > 0)
    return [...played, ...numberMoves('expected', round, expected, round.moves.length + 1)]
  const lettered = candidates.map(({ square }, rank): BoardLabel => ({
    kind: 'candidate',
    square,
    mark: markToMove(round),
    text: candidateLetter(rank),
  }))
  return [...played, ...lettered]
}
