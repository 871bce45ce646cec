import { RecordError } from './errors.ts'
import { gomokuBoard, splitLines, type Reader } from './written.ts'

/** Yixin has no smaller board. A list of classic moves, one to a line, therefore never looks like one of its files. */
const SMALLEST = 10

/**
 * Yixin's .sav has the height, the width and the number of moves, each on a line. Every other line is a move: its
 * row and then its column, from 0 at the top left.
 */
export const readYixin: Reader = (text) => {
  const lines = splitLines(text)
  const [height = 0, width = 0, count = 0] = lines.slice(0, 3).map(Number)
  const moves = lines.slice(3)
  const hasHeader = Math.min(height, width) >= SMALLEST && count > 0
  if (!hasHeader || moves.length === 0 || !moves.every((line) => /^\d+\s+\d+$/.test(line))) return undefined
  if (moves.length < count) throw new RecordError({ code: 'cutOff' })
  return {
    board: gomokuBoard(width, height),
    moves: moves.map((text) => {
      const [row = 0, column = 0] = text.split(/\s+/).map(Number)
      return { text, point: { column, row } }
    }),
  }
}
