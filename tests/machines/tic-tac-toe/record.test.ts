import { expect, test } from 'vitest'
import { describeRefusal } from '#games/tic-tac-toe/text/describe/record.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import {
  findFittingBoard,
  formatRecord,
  isCopyOf,
  readRecord,
  readSize,
  SEPARATORS,
  suggestBoard,
} from '#machines/tic-tac-toe/record.ts'
import { newRound, writeMoves } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

function read(board, text) {
  try {
    return writeMoves(readRecord(text, board).round)
  } catch (error) {
    return describeRefusal(error)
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
  'h8;i9|j10.',
  'h8-i9 -- j10',
  'h8 → i9 → j10',
  'h8、i9、j10。',
  'h08/i09/j10',
  '["h8", "i9", "j10"]',
  '1. h8 i9 2. j10',
  '1.h8 2.i9 3.j10',
  '1) h8, i9\r3) j10',
  '1\th8\ti9\n2\tj10',
  '1. h8 {not a1} 1... i9 2. j10 1-0',
  '1. Black h8\n2. White i9\n3. Black j10',
  '黑H8 白I9 黑J10 黑胜',
  'Club night, 3 May 2026\n\nMoves: h8 i9 j10 White resigns\nThanks for the game',
  'Move,Black,White\n1,h8,i9\n2,j10,',
  'The final (see [photo])\nh8 i9 j10',
  'https://example.org/#/?board=15&moves=h8i9j10',
  'putpos h8i9j10',
  '[renju]h8i9j10[/renju]',
  '<game id="7" alt="g7">\n<move>h8 i9 j10</move>\n</game><game><move>a1</move></game>',
  'https://example.org/v2/#/h8i9j10',
  'Look (example.org/board?moves=H8%2Ci9+j10&lang=en).',
  'https://example.org/p/?g=gm+h8i9j10#3',
  'h8 i9 j10\nSource: https://example.org/games/412',
])('%j is the same Gomoku record', (text) => expect(read('gomoku', text)).toBe('h8,i9,j10'))

test.each(['519', '5-1-9', '5.1.9', '1. 5 1 2. 9', '1) 5\n2) 1\n3) 9', 'Moves: 5, 1, 9', '5\n1\n9'])(
  '%j is the same classic record',
  (text) => expect(read('classic', text)).toBe('5,1,9'),
)

test('digits that could be move numbers are moves unless they count the others', () => {
  expect(read('classic', '1.5.9')).toBe('1,5,9')
  expect(read('classic', '1 5 2 9')).toBe('1,5,2,9')
})

test.each([
  ['classic', '5,1,9'],
  ['ultimate', '55,51,19'],
  ['19x19x5', 'a1,a11,s19'],
])('a record on %s reads back however it is copied', (board, text) => {
  const moves = parseMoves(rulesFor(board), text)
  for (const first of ['X', 'O'])
    for (const separator of Object.keys(SEPARATORS))
      expect(readRecord(formatRecord({ board, moves, first }, separator), board).round).toMatchObject({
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
  expect(readRecord(text, 'gomoku').round.first).toBe(first)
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
  ['gomoku', 'h8 oops i9', 'Move 2 ("oops") is not a square on this board.'],
  ['gomoku', 'Table A1\nh8 i9', 'Move 1 ("Table") is not a square on this board.'],
  ['gomoku', 'h8i9\nDEPTH 9 PV g7 g8', 'Move 3 ("DEPTH") is not a square on this board.'],
  ['gomoku', 'h8 pass i9', 'Move 2 ("pass") is a pass, and these rules have none.'],
  ['gomoku', 'h8passi9', 'Move 2 ("pass") is a pass, and these rules have none.'],
  ['gomoku', '1. h8 -- 2. i9', 'Move 2 ("--") is a pass, and these rules have none.'],
  ['gomoku', 'Black: h8 i9\nWhite: a1 a2', 'Move 2 ("i9") is out of turn: the same colour moves twice.'],
  ['gomoku', '1. h8 2. i9 4. j10', 'The number "4." does not match the moves before it. One may be missing.'],
  ['gomoku', 'h8 j9 p9', expect.stringMatching(/^Move 3 \("p9"\) is not a square.*skips the letter I/)],
  ['gomoku', 'h8 i9 p9', 'Move 3 ("p9") is not a square on this board.'],
  ['gomoku', 'a1a9b1b9c1c9e1e9f1f9d1g9', expect.stringMatching(/^Move 12 \("g9"\).*Six or more in a row/)],
  ['gomoku', 'https://example.org/v2/games/412', expect.stringMatching(/^The link has no moves/)],
  ['gomoku', 'Good game, thanks', 'No moves were found.'],
  ['gomoku', ' \n', expect.stringMatching(/^There are no moves/)],
  ['classic', '5,12', 'Move 2 ("12") is not a square on this board.'],
  ['classic', '142536', 'Move 6 ("6") comes after the end of the game.'],
  ['ultimate', '5511', 'Move 2 ("11") is not in the small board that must be played.'],
])('on %s, %j names the move that is wrong', (board, text, message) =>
  expect(read(board, text)).toEqual(message),
)

test.each([
  ['h8i9', 'classic', 'gomoku'],
  ['1. h8 i9', 'classic', 'gomoku'],
  ['a1', '4x4x3', '4x4x3'],
  ['1', 'gomoku', 'gomoku'],
  ['1. h8', 'gomoku', 'gomoku'],
  ['519', 'gomoku', 'gomoku'],
  ['O: 519', 'classic', 'classic'],
  ['(;GM[4];B[hh])', 'classic', 'gomoku'],
])('%j, with %s in view, suggests %s', (text, inView, board) =>
  expect(suggestBoard(text, inView)).toEqual({ board, isOwn: false }),
)

test('a record’s own board is used, whichever has been chosen', () => {
  expect(suggestBoard('(;SZ[19];B[aa])', 'classic')).toEqual({ board: '19x19x5', isOwn: true })
  expect(read('classic', '(;SZ[19];B[aa])')).toBe('a19')
  expect(findFittingBoard('(;SZ[9];B[oo])')).toBeUndefined()
})

test('a refused record may fit another board', () => {
  expect(findFittingBoard('55 51')).toBe('ultimate')
  expect(findFittingBoard('z99')).toBeUndefined()
})

test('a copy of the game in progress is reviewed as that game, and any other apart from it', () => {
  const present = { ...newRound({ id: 'a', board: 'classic' }), moves: [4, 0] }
  const pasted = [readRecord('51', 'classic'), readRecord('52', 'classic'), readRecord('51', 'misere')]
  expect(pasted.map(({ round }) => isCopyOf(round, present))).toEqual([true, false, false])
  expect(isCopyOf(readRecord('O: 51', 'classic').round, present)).toBe(true)
  expect(pasted[1].round).toMatchObject({ moves: [4, 1], eligible: false })
})
