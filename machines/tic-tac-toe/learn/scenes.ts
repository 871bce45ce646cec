import { parseMoves } from '../notation.ts'
import { classic } from '../rules/boards.ts'
import { sideToMove, type Side } from '../rules/types.ts'
import { drawClue, drawThreats, type Drawing } from './drawings.ts'
import type { Lesson } from './lessons.ts'

/** One picture of the board. A lesson begins with a run of them, in which the teacher plays the learner's side. */
export interface Scene extends Drawing {
  moves: readonly number[]
  learner: Side
  /** The square that the teacher points at. */
  pointed?: number
}

/** The moves before each example, and then those that are shown, the teacher's first. */
const EXAMPLES: Record<Lesson, [start: string, shown: string][]> = {
  finish: [
    ['1,4,2,9', '3'],
    ['1,2,5,7', '9'],
  ],
  block: [
    ['1,5,2', '3'],
    ['3,5,9', '6'],
  ],
  fork: [['1,2,5,9', '7,4,3']],
  'stop-fork': [
    ['2,5,4', '1'],
    ['1,5,9', '2,8,7'],
  ],
  openings: [
    ['1', '5'],
    ['2', '5'],
    ['5', '1'],
  ],
  volt: [['5', '1,9,3,2,8,4,6,7']],
}

function listScenesOf(start: string, shown: string): Scene[] {
  const before = parseMoves(classic, start)
  const all = parseMoves(classic, shown, before)
  const learner = sideToMove(before)
  return Array.from({ length: all.length - before.length + 1 }, (_, played): Scene[] => {
    const moves = all.slice(0, before.length + played)
    const next = all[moves.length]
    if (next === undefined || sideToMove(moves) !== learner)
      return [{ moves, learner, ...drawThreats(moves, learner) }]
    const clue = { moves, learner, ...drawClue(moves, next) }
    return [clue, { ...clue, pointed: next }]
  }).flat()
}

export const listScenes = (lesson: Lesson): Scene[] =>
  EXAMPLES[lesson].flatMap(([start, shown]) => listScenesOf(start, shown))
