import { isSame, playMove, readPosition, startPosition, type Position } from './engine/position.ts'
import { getBoard, type Level } from './rules/level.ts'
import { moveLetter, type Board } from './rules/things.ts'

export const RESTART = 'x'

/** Each step is one letter: one of `MOVES`, or `RESTART`. */
export interface History {
  /** Every step taken. */
  moves: string
  /** The steps that redo would take again, the next one first. */
  undone: string
}

/** A level and the steps taken in it, from which its position follows. */
export interface Play extends History {
  level: Level
}

export const movesSinceRestart = ({ moves }: History): string => moves.slice(moves.lastIndexOf(RESTART) + 1)

/** Only every hundredth position is kept and the rest are replayed, so a long history takes little memory. */
const CHECKPOINT_SPACING = 100

/** The moves that were last replayed on a board, and the positions that they led to. */
interface ReplayCache {
  moves: string
  position: Position
  checkpoints: Position[]
}

const caches = new WeakMap<Board, ReplayCache>()

/** Goes back to the last checkpoint that `moves` also passes through. */
function rewind(cache: ReplayCache, board: Board, moves: string): void {
  let shared = 0
  while (moves[shared] === cache.moves[shared]) shared++
  cache.checkpoints.length = Math.floor(shared / CHECKPOINT_SPACING)
  cache.position = cache.checkpoints.at(-1) ?? startPosition(board)
  cache.moves = moves.slice(0, cache.checkpoints.length * CHECKPOINT_SPACING)
}

export function currentPosition(play: Play): Position {
  const board = getBoard(play.level)
  const moves = movesSinceRestart(play)
  const cache = caches.get(board) ?? { moves: '', position: startPosition(board), checkpoints: [] }
  caches.set(board, cache)
  if (cache.moves === moves) return cache.position

  if (!moves.startsWith(cache.moves)) rewind(cache, board, moves)
  for (let played = cache.moves.length; played < moves.length; played++) {
    cache.position = playMove(board, cache.position, moves.charAt(played))
    if ((played + 1) % CHECKPOINT_SPACING === 0) cache.checkpoints.push(cache.position)
  }
  cache.moves = moves
  return cache.position
}

export function changesPosition(play: Play, move: string): boolean {
  const position = currentPosition(play)
  return !isSame(position, playMove(getBoard(play.level), position, move))
}

export const hasYou = (play: Play): boolean =>
  readPosition(getBoard(play.level), currentPosition(play)).hasYou

export const isStranded = (play: Play): boolean => !hasYou(play) && !changesPosition(play, moveLetter('wait'))

export const addStep = ({ moves }: History, step: string): History => ({ moves: moves + step, undone: '' })

export const undoStep = ({ moves, undone }: History): History => ({
  moves: moves.slice(0, -1),
  undone: moves.slice(-1) + undone,
})

export const redoStep = ({ moves, undone }: History): History => ({
  moves: moves + undone.slice(0, 1),
  undone: undone.slice(1),
})
