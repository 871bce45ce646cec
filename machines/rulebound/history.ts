import { playMove, isSame, startPosition, type Position } from './engine/position.ts'
import { getBoard, type Level } from './rules/level.ts'
import type { Board } from './rules/things.ts'

export const RESTART = 'x'

/** Every step taken, as one of `MOVES` or `RESTART`, and those that redo would take again. */
export interface History {
  moves: string
  undone: string
}

export interface Play extends History {
  level: Level
}

/** The moves since the latest restart. */
export const movesSinceRestart = ({ moves }: History): string => moves.slice(moves.lastIndexOf(RESTART) + 1)

/** Positions are replayed from a checkpoint every so many moves, so a long history is little more than its text. */
const SPACING = 100

interface Trail {
  line: string
  end: Position
  checkpoints: Position[]
}

const trails = new WeakMap<Board, Trail>()

export function currentPosition(play: Play): Position {
  const board = getBoard(play.level)
  const line = movesSinceRestart(play)
  const trail = trails.get(board) ?? { line: '', end: startPosition(board), checkpoints: [] }
  trails.set(board, trail)
  if (trail.line === line) return trail.end

  let done = trail.line.length
  if (!line.startsWith(trail.line)) {
    let shared = 0
    while (line[shared] === trail.line[shared]) shared++
    trail.checkpoints.length = Math.floor(shared / SPACING)
    trail.end = trail.checkpoints.at(-1) ?? startPosition(board)
    done = trail.checkpoints.length * SPACING
  }
  for (const move of line.slice(done)) {
    trail.end = playMove(board, trail.end, move)
    if (++done % SPACING === 0) trail.checkpoints.push(trail.end)
  }
  trail.line = line
  return trail.end
}

export function changesSomething(play: Play, move: string): boolean {
  const position = currentPosition(play)
  return !isSame(position, playMove(getBoard(play.level), position, move))
}

export const withStep = ({ moves }: History, step: string): History => ({ moves: moves + step, undone: '' })

export const undone = ({ moves, undone }: History): History => ({
  moves: moves.slice(0, -1),
  undone: moves.slice(-1) + undone,
})

export const redone = ({ moves, undone }: History): History => ({
  moves: moves + undone.slice(0, 1),
  undone: undone.slice(1),
})
