import type { Cue } from '#machines/core/game.ts'
import { hash } from '#machines/core/hash.ts'
import { formatMoves } from './notation.ts'
import { isLevel, LEVELS, MARKS, otherMark, type Level, type Mark, type Occupant } from './players.ts'
import { rulesFor } from './rules/boards.ts'
import { sideToMove, type Position, type Side } from './rules/types.ts'

export const ORIGINS = ['local', 'link', 'finishedLink'] as const

export type Mover = 'person' | 'computer' | 'friend'

/** One game, from the empty board to its end. */
export interface Round {
  id: string
  board: string
  seats: Record<Mark, Occupant>
  /** Whether it began on an empty board or was opened from a position's link, and whether that game was over. */
  origin: (typeof ORIGINS)[number]
  first: Mark
  moves: readonly number[]
  /** Moves taken back, the next to redo first. */
  undone: readonly number[]
  /** Whether undo, a hint or an early review has been used. */
  assisted: boolean
  /** Whether the match should be given its ending to count. A practice round is not, and nor is a shared one. */
  eligible: boolean
  /** The moves of the ending that was counted, if any. A round that is taken back and ends again counts only once. */
  recorded: string | null
  resigned?: Mark
  /** If this is true, the round cannot be reviewed before it is over. */
  forbidsEarlyReview?: boolean
}

/** What an engine needs to choose a move. */
export interface MoveRequest {
  board: string
  moves: readonly number[]
  level: Level
  seed: number
}

/** An empty board. Unless they are given, two people sit at it and X begins. */
export const newRound = ({
  id,
  board,
  seats = { X: 'person', O: 'person' },
  first = 'X',
}: Pick<Round, 'id' | 'board'> & Partial<Pick<Round, 'seats' | 'first'>>): Round => ({
  id,
  board,
  seats,
  origin: 'local',
  first,
  moves: [],
  undone: [],
  assisted: false,
  eligible: true,
  recorded: null,
})

/** Whether a friend on another device plays in the round. */
export const isShared = ({ seats }: Round): boolean => MARKS.some((mark) => seats[mark] === 'friend')

/** The same board, emptied. A friend on another device does not stay for it. */
export const clearRound = (round: Round, id: string): Round =>
  newRound({ ...round, id, seats: isShared(round) ? undefined : round.seats })

const positions = new WeakMap<Round, Position>()

/** Remembered for each round, as guards and views ask many times a move. */
export function currentPosition(round: Round): Position {
  const position = positions.get(round) ?? rulesFor(round.board).after(round.moves)
  positions.set(round, position)
  return position
}

/** Whether the rules allow each of these moves in its turn. */
export const isLegalLine = (board: string, moves: readonly number[]): boolean =>
  moves.every((square, ply) => rulesFor(board).after(moves.slice(0, ply)).legal.includes(square))

export const writeMoves = ({ board, moves }: Pick<Round, 'board' | 'moves'>): string =>
  formatMoves(rulesFor(board), moves)

export const markForSide = ({ first }: Pick<Round, 'first'>, side: Side): Mark =>
  side === 0 ? first : otherMark(first)

export const markToMove = (round: Pick<Round, 'first' | 'moves'>): Mark =>
  markForSide(round, sideToMove(round.moves))

export const isOver = (round: Round): boolean =>
  round.resigned !== undefined || currentPosition(round).outcome !== null

export function findWinner(round: Round): Mark | null {
  if (round.resigned) return otherMark(round.resigned)
  const side = currentPosition(round).outcome?.winner ?? null
  return side === null ? null : markForSide(round, side)
}

export function moverAt({ seats }: Round, mark: Mark): Mover {
  const occupant = seats[mark]
  return isLevel(occupant) ? 'computer' : occupant
}

/** Who may make the next move. */
export const nextMover = (round: Round): Mover => moverAt(round, markToMove(round))

/** The mark of the one person at this device. There is none if two share it, or if it only watches. */
export function findOwnMark({ seats }: Round): Mark | undefined {
  const [own, another] = MARKS.filter((mark) => seats[mark] === 'person')
  return another ? undefined : own
}

/** The computer's level, if it plays in the round. */
export const findLevel = ({ seats }: Round): Level | undefined => [seats.X, seats.O].find(isLevel)

/** The level above the one that a person has just beaten, if there is one. */
export function findNextLevel(round: Round): Level | undefined {
  const level = findLevel(round)
  return level && findWinner(round) === findOwnMark(round) ? LEVELS[LEVELS.indexOf(level) + 1] : undefined
}

export const isUnderWay = (round: Round): boolean => round.moves.length > 0 && !isOver(round)

/** Whether a mark has made a move in the round. */
export const hasMoved = ({ first, moves }: Round, mark: Mark): boolean =>
  moves.length > (first === mark ? 0 : 1)

/** Whether the round is unfinished, and a person has moved in it. */
export const hasOwnMoves = (round: Round): boolean =>
  isUnderWay(round) && round.moves.length > (moverAt(round, round.first) === 'computer' ? 1 : 0)

/** The sound for the move just made. */
export function moveCue(round: Round): Cue {
  const winner = findWinner(round)
  if (winner) return findOwnMark(round) === otherMark(winner) ? 'lose' : 'win'
  if (currentPosition(round).outcome) return 'tie'
  return markToMove(round) === 'O' ? 'warm' : 'cool'
}

export const createMoveRequest = (round: Round): MoveRequest => ({
  board: round.board,
  level: findLevel(round) ?? 'best',
  moves: round.moves,
  seed: hash(`${round.id} ${round.moves.join()}`),
})

/** Why a finished round's ending is not in the statistics. It is undefined if the ending is there. */
export function whyNotCounted(
  round: Round,
): 'retried' | 'finishedLink' | 'takenOver' | 'practice' | undefined {
  if (isShared(round)) return undefined
  if (round.recorded) return round.recorded === writeMoves(round) ? undefined : 'retried'
  if (round.origin === 'finishedLink') return 'finishedLink'
  return round.origin === 'link' && findLevel(round) ? 'takenOver' : 'practice'
}
