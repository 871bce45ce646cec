import { expect, test } from 'vitest'
import { describeError } from '#games/tic-tac-toe/text/describe/errors.ts'
import { formatMoves } from '#machines/tic-tac-toe/notation.ts'
import {
  findFittingBoard,
  formatRecord,
  isCopyOf,
  parseRecord,
  readRecord,
  readSize,
  SEPARATORS,
  suggestBoard,
} from '#machines/tic-tac-toe/record.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

function read(board, text) {
  try {
    return formatMoves(rulesFor(board), parseRecord(rulesFor(board), text))
  } catch (error) {
    return describeError(error)
  }
}

test.each([
  'h8,i9,j10',
  'h8 i9 j10',
  'h8i9j10',
  'H8I9J10',
  ' h8, i9 ,j10,\r\n',
  'h8\ni9\tj10',
  '\uFEFFh8\u00A0i9\u200B j10',
  'ｈ８，ｉ９，ｊ１０',
  'h٨،i۹، j١٠',
])('%j is the same Gomoku record', (text) => expect(read('gomoku', text)).toBe('h8,i9,j10'))

test.each([
  ['classic', '5,1,9'],
  ['ultimate', '55,51,19'],
  ['19x19x5', 'a1,a11,s19'],
])('a record on %s reads back however it is copied', (board, text) => {
  const moves = parseRecord(rulesFor(board), text)
  for (const first of ['X', 'O'])
    for (const separator of Object.keys(SEPARATORS))
      expect(readRecord(formatRecord({ board, moves, first }, separator), board)).toMatchObject({
        moves,
        first,
      })
})

test.each([
  ['O: o8,h8', 'O', 'o8,h8'],
  ['o8 h8', 'X', 'o8,h8'],
  ['x:o8', 'X', 'o8'],
  [' ｏ ：o8h8', 'O', 'o8,h8'],
])('in %j, %s began', (text, first, moves) => {
  expect(read('gomoku', text)).toBe(moves)
  expect(readRecord(text, 'gomoku').first).toBe(first)
})

test('a game that X began is only its moves', () => {
  expect(formatRecord({ board: 'classic', moves: [4, 0], first: 'X' }, 'commas')).toBe('5,1')
  expect(formatRecord({ board: 'classic', moves: [4, 0], first: 'O' }, 'commas')).toBe('O: 5,1')
})

test.each([
  ['08 × 8.0 X 4', '8x8x4'],
  ['٤x٤x٣', '4x4x3'],
  ['4xx3', '4xx3'],
  ['Gomoku ', 'gomoku'],
])('the size %j is read as %j', (text, board) => expect(readSize(text)).toBe(board))

test.each([
  ['gomoku', 'h8i9h8', 'Move 3 ("h8") is on a square that is already taken.'],
  ['gomoku', 'h8i16', 'Move 2 ("i16") is not a square on this board.'],
  ['gomoku', 'h8i9j', 'Move 3 ("j") is not a square on this board.'],
  ['gomoku', 'h8,,i9', 'Move 2 ("") is not a square on this board.'],
  ['classic', '5,12', 'Move 2 ("12") is not a square on this board.'],
  ['classic', '142536', 'Move 6 ("6") comes after the end of the game.'],
  ['ultimate', '5511', 'Move 2 ("11") is not in the small board that must be played.'],
])('on %s, %j names the move that is wrong', (board, text, message) =>
  expect(read(board, text)).toBe(message),
)

test('a record suggests a board that writes its moves that way', () => {
  expect(suggestBoard('h8i9', 'classic')).toBe('gomoku')
  expect(suggestBoard('a1', '4x4x3')).toBe('4x4x3')
  expect(suggestBoard('519', 'gomoku')).toBe('classic')
  expect(suggestBoard('O: 519', 'classic')).toBe('classic')
  expect(findFittingBoard('55 51')).toBe('ultimate')
  expect(findFittingBoard('z99')).toBeUndefined()
})

test('a copy of the game in progress is reviewed as that game, and any other apart from it', () => {
  const present = { ...newRound({ id: 'a', board: 'classic' }), moves: [4, 0] }
  const pasted = [readRecord('51', 'classic'), readRecord('52', 'classic'), readRecord('51', 'misere')]
  expect(pasted.map((round) => isCopyOf(round, present))).toEqual([true, false, false])
  expect(isCopyOf(readRecord('O: 51', 'classic'), present)).toBe(true)
  expect(pasted[1]).toMatchObject({ moves: [4, 1], eligible: false })
  expect(readRecord(' ', 'classic')).toBeUndefined()
})
