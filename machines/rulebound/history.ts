import { after, isSame, startOf, type Position } from './engine/position.ts'
import { boardOf, type Level } from './rules/level.ts'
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
export const lineOf = ({ moves }: History): string => moves.slice(moves.lastIndexOf(RESTART) + 1)

/** Positions are replayed from a checkpoint every so many moves, so a long history is little more than its text. */
const SPACING = 100

interface Trail {
  line: string
  end: Position
  checkpoints: Position[]
}

const trails = new WeakMap<Board, Trail>()

export function positionOf(play: Play): Position {
  const board = boardOf(play.level)
  const line = lineOf(play)
  const trail = trails.get(board) ?? { line: '', end: startOf(board), checkpoints: [] }
  trails.set(board, trail)
  if (trail.line === line) return trail.end

  let done = trail.line.length
  if (!line.startsWith(trail.line)) {
    let shared = 0
    while (line[shared] === trail.line[shared]) shared++
    trail.checkpoints.length = Math.floor(shared / SPACING)
    trail.end = trail.checkpoints.at(-1) ?? startOf(board)
    done = trail.checkpoints.length * SPACING
  }
  for (const move of line.slice(done)) {
    trail.end = after(board, trail.end, move)
    if (++done % SPACING === 0) trail.checkpoints.push(trail.end)
  }
  trail.line = line
  return trail.end
}

export function changesSomething(play: Play, move: string): boolean {
  const position = positionOf(play)
  return !isSame(position, after(boardOf(play.level), position, move))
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
