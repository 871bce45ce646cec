import { gomokuBoard, splitLines, type Reader, type WrittenMove } from './written.ts'

// Piskvork and Gomocup write a header, a line for each move, the two players, a status and sometimes notes:
//
//   Piskvorky 15x15, 11:11, 0    The last number is 1 if the second player began.
//   8,8,140                      The column and the row, from 1 at the top left, and the time taken.
//   first.exe
//   second.exe
//   -1

const HEADER = /^Piskvorky\s+(\d+)\s*x\s*(\d+)(?:\s*,\s*\d+:\d+\s*,\s*(\d))?/i
const NUMBERS = /^-?\d+ *[,;\t][-\d\s,;]*$/
const STATUS = /^-?\d+$/
/** Piskvork calls a person this, whatever their name. */
const NAMELESS = /^homo-\d$/

function readMove(text: string): WrittenMove {
  const [column = 0, row = 0] = text.split(/[,;\t]/).map(Number)
  return { text, point: { column: column - 1, row: row - 1 } }
}

export const readPsq: Reader = (text) => {
  const lines = splitLines(text)
  const start = lines.findIndex((line) => HEADER.test(line))
  if (start < 0) return undefined
  const [, width, height, starter] = HEADER.exec(lines[start] ?? '') ?? []

  const rest = lines.slice(start + 1)
  const end = rest.findIndex((line) => STATUS.test(line) || HEADER.test(line))
  const body = end < 0 ? rest : rest.slice(0, end)
  const moveCount = body.findLastIndex((line) => NUMBERS.test(line)) + 1
  const [one = '', two = ''] = body.slice(moveCount).map((name) => name.replace(NAMELESS, ''))
  return {
    board: gomokuBoard(Number(width), Number(height)),
    moves: body.slice(0, moveCount).map(readMove),
    names: starter === '1' ? { X: two, O: one } : { X: one, O: two },
  }
}
