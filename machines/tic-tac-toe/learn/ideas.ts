import { findThreats } from '../coach/lines.ts'
import { bestVerdict, verdicts } from '../opponent/solver.ts'
import { otherMark } from '../players.ts'
import { findWinner, markToMove, type Round } from '../round.ts'
import { classic } from '../rules/boards.ts'
import { otherSide, sideToMove } from '../rules/types.ts'
import type { Lesson } from './lessons.ts'

export type SquareKind = 'centre' | 'corner' | 'edge'

export function findSquareKind(square: number): SquareKind {
  if (square === 4) return 'centre'
  return square % 2 === 0 ? 'corner' : 'edge'
}

/** The moves that keep the best result that the side to move can force, in reading order. */
export function findRightMoves(moves: readonly number[]): number[] {
  const all = verdicts(classic, moves)
  const { value } = bestVerdict(all)
  return all.filter((verdict) => verdict.value === value).map(({ square }) => square)
}

/** The lesson whose idea a position calls for. The side to move must have a move that loses, and one that does not. */
export function findIdea(moves: readonly number[]): Lesson {
  const { value, plies } = bestVerdict(verdicts(classic, moves))
  const threats = findThreats(classic, classic.after(moves).squares, otherSide(sideToMove(moves)))
  if (value > 0 && plies === 1) return 'finish'
  if (threats.size > 0) return 'block'
  if (value > 0 && plies === 3) return 'fork'
  return moves.length === 1 ? 'openings' : 'stop-fork'
}

function throwsGameAway(moves: readonly number[], square: number): boolean {
  const all = verdicts(classic, moves)
  return bestVerdict(all).value >= 0 && all.some((each) => each.square === square && each.value < 0)
}

/** The lesson for the move that lost a round, if a person at this device lost it on the classic board. */
export function findLessonForLoss(round: Round): Lesson | undefined {
  const winner = findWinner(round)
  if (round.board !== classic.id || !winner || round.seats[otherMark(winner)] !== 'person') return undefined
  const ply = round.moves.findLastIndex((square, index) => {
    const moves = round.moves.slice(0, index)
    return index > 0 && markToMove({ ...round, moves }) !== winner && throwsGameAway(moves, square)
  })
  return ply < 0 ? undefined : findIdea(round.moves.slice(0, ply))
}
