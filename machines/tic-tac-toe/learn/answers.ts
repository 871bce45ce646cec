import { pick, seededRandom } from '#machines/core/random.ts'
import { findThreats } from '../coach/lines.ts'
import { bestInSight } from '../opponent/small.ts'
import { bestVerdict, verdicts } from '../opponent/solver.ts'
import type { MoveToAnswer } from '../puzzle/states.ts'
import { classic } from '../rules/boards.ts'
import { otherSide, sideToMove } from '../rules/types.ts'
import { findRightMoves, findSquareKind } from './ideas.ts'
import type { Lesson } from './lessons.ts'

type Moves = readonly number[]

/** A position in which the player is to move. The seed chooses among the computer's equal replies. */
export interface Exercise {
  moves: Moves
  seed: number
}

export interface Answer {
  isRight: boolean
  reply: number
}

const WHOLE_GAME = 9

/** These lessons ask for one move that averts a danger. The others are played to the end of the game. */
const ONE_MOVE: readonly Lesson[] = ['block', 'stop-fork', 'openings']

/** The squares that pass the test, or all of them if none does. */
function prefer(squares: number[], test: (square: number) => boolean): number[] {
  return squares.some(test) ? squares.filter(test) : squares
}

/** The quickest wins or the slowest losses. A side that is lost still blocks a line, as a person would. */
function listBestMoves(moves: Moves): number[] {
  const threats = findThreats(classic, classic.after(moves).squares, otherSide(sideToMove(moves)))
  return prefer(bestInSight(classic, moves, WHOLE_GAME), (square) => threats.has(square))
}

/** The best moves, with the centre before the corners and those before the edges. */
export const listSuggestions = (moves: Moves): number[] =>
  listBestMoves(moves).sort((a, b) => findSquareKind(a).localeCompare(findSquareKind(b), 'en'))

/**
 * A wrong move and what follows from it. One that loses is played to the end. One that only lets a win go is followed
 * by the reply that takes the chance away.
 */
export function playOut(moves: Moves, wrong: number): number[] {
  const missed = findRightMoves(moves)
  const loses = bestVerdict(verdicts(classic, [...moves, wrong])).value > 0
  const line = [wrong]
  do {
    const best = prefer(listSuggestions([...moves, ...line]), (square) => missed.includes(square))
    line.push(...best.slice(0, 1))
  } while (loses && !classic.after([...moves, ...line]).outcome)
  return line
}

/** Judges a legal move that does not end the game. */
export function answerMove({ puzzle: { moves, seed }, square }: MoveToAnswer<Exercise>): Answer {
  const isRight = findRightMoves(moves).includes(square)
  const replies = isRight ? listBestMoves([...moves, square]) : playOut(moves, square).slice(1, 2)
  return { isRight, reply: pick(replies, seededRandom(seed + moves.length)) }
}

export const solvesExercise = (lesson: Lesson, moves: Moves, square: number): boolean =>
  findRightMoves(moves).includes(square) &&
  (ONE_MOVE.includes(lesson) || classic.after([...moves, square]).outcome !== null)
