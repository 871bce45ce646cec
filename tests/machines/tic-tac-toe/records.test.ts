import { describe, expect, test } from 'vitest'
import { trimAddress } from '#actors/links.ts'
import { describeRefusal } from '#games/tic-tac-toe/text/describe/record.ts'
import { parsePosition } from '#machines/tic-tac-toe/position.ts'
import { readRecord } from '#machines/tic-tac-toe/record.ts'
import { formatSgf } from '#machines/tic-tac-toe/records/sgf.ts'
import { writeMoves } from '#machines/tic-tac-toe/round.ts'
import { formatAddress, parseAddress } from '#machines/tic-tac-toe/screens/address.ts'

const summarise = ({ round, names }) => ({
  board: round.board,
  moves: writeMoves(round),
  first: round.first,
  resigned: round.resigned,
  names,
})

function read(text) {
  try {
    return summarise(readRecord(text, 'gomoku'))
  } catch (error) {
    return describeRefusal(error)
  }
}

const IVY_AND_NOOR = { X: 'Ivy', O: 'Noor' }

describe('SGF', () => {
  test.each([
    ['rows from the top, and a column i', '(;GM[4]SZ[15];B[aa];W[oo];B[ic])', 'a15,o1,i13'],
    ['a board that is not square', '(;SZ[9:7];B[aa];W[ig])', 'a7,i1'],
    ['the first variation at each fork', '(;GM[4];B[hh](;W[ig](;B[jf])(;B[aa]))(;W[bb]))', 'h8,i9,j10'],
    ['the first game of several', '(;GM[4];B[hh])(;GM[4];B[aa])', 'h8'],
    [
      'moves and brackets in a comment',
      String.raw`(;C[try ;B[aa\] (or not) \\];B[hh]LB[aa:1];W[ig])`,
      'h8,i9',
    ],
    ['set-up stones', '(;AB[hh][jf]AW[ig];W[aa])', 'h8,i9,j10,a15'],
    ['a rectangle of set-up stones', '(;AB[aa:ba]AW[ac:ad])', 'a15,a13,b15,a12'],
    ['a Renju program that gives the number of Go', '( ;GM[1] SZ[15]\r\n ;B [hh] ;)', 'h8'],
    ['long names, and text around the game', 'Here it is:\n(;SiZe[15];Black[hh];White[ig])\nIvy', 'h8,i9'],
    ['a fragment', ';B[hh];W[ig]', 'h8,i9'],
  ])('%s', (_, text, moves) => expect(read(text)).toMatchObject({ moves, first: 'X' }))

  test('gives the names, the board, who began and who resigned', () => {
    expect(read('(;SZ[13]PB[I\\\nvy]PW[ Noor\n]RE[W+Resign];W[gg])')).toEqual({
      board: '13x13x5',
      moves: 'g7',
      first: 'O',
      resigned: 'X',
      names: IVY_AND_NOOR,
    })
    expect(read('(;AB[hh]AW[ig]PL[W])')).toMatchObject({ first: 'O', moves: 'i9,h8', names: undefined })
  })

  test('a game won on the board was not resigned, whatever the record says', () =>
    expect(read('(;RE[B+R]AB[aa:da]AW[ac:dc];B[ea])')).toMatchObject({ first: 'X', resigned: undefined }))

  test.each([
    ['(;SZ[20];B[aa])', 'The record’s board is 20 x 20, but a side must be from 5 to 19.'],
    ['(;B[hh];W[])', 'Move 2 ("W[]") is a pass'],
    ['(;B[hh];W[tt];B[aa])', 'Move 2 ("W[tt]") is a pass'],
    ['(;B[hh];B[ig])', 'Move 2 ("B[ig]") is out of turn'],
    ['(;B[hh];W[pa])', 'Move 2 ("W[pa]") is not a square'],
    ['(;B[hh];W[hh])', 'Move 2 ("W[hh]") is on a square that is already taken'],
    ['(;AB[aa:da]AW[ac:dc];B[ea];W[ec])', 'Move 10 ("W[ec]") comes after the end of the game.'],
    ['(;AB[aa][bb];W[cc])', 'sets up or removes stones'],
    ['(;AB[aa];B[cc])', 'sets up or removes stones'],
    ['(;B[aa];AE[aa])', 'sets up or removes stones'],
    ['(;GM[1]SZ[19];B[pd])', 'another game'],
    ['(;SZ[19]KM[6.5];B[pd])', 'another game'],
    ['(;GM[11]SZ[15];B[aa])', 'another game'],
    ['(;B[hh];W[ig]', 'cut off'],
    ['(;B[hh];W[i', 'cut off'],
    ['(;B[hh] 2 W[ig])', 'cannot be read at "2 W[ig])"'],
    ['(;SZ[big];B[hh])', 'cannot be read at "SZ[big]"'],
    ['(;GM[4]SZ[15])', 'No moves were found.'],
  ])('%s is refused', (text, cause) => expect(read(text)).toContain(cause))

  test('is written as other programs expect', () => {
    const round = { ...parsePosition('board=gomoku&moves=h8,a15'), resigned: 'X' }
    expect(formatSgf(round, { X: 'Ivy [3d]', O: '' })).toBe(
      '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[Ivy [3d\\]]RE[W+R];B[hh];W[aa])\n',
    )
  })

  test.each([
    'board=gomoku&moves=a1,o15,b1,n15,c1,m15,d1,l15,e1',
    'board=gomoku&moves=h8,i9&first=o&resigned=x',
    'board=19x7x5&moves=s1,a7',
    'board=15x15x5&moves=h8',
    'board=9x3x5&moves=a1',
    'board=4x4x3&moves=a1,d4',
    'board=classic&moves=5,1,9,3,2,8,4,6,7',
    'board=misere&moves=1,4,2,5,3',
    'board=ultimate&moves=55,51,19',
  ])('%s reads back as the same game', (query) => {
    const game = { round: parseAddress(`review&${query}`).round, names: { X: 'a]);B[aa]\\', O: '<b>李</b>' } }
    expect(read(formatSgf(game.round, game.names))).toEqual(summarise(game))
  })
})

describe('.psq', () => {
  test('counts from 1 at the top left, and ends at the players', () =>
    expect(
      read('Piskvorky 15x12, 11:11, 0\r\n1,1,0\r\n15,12,31\r\n9,3\r\nIvy\r\nNoor\r\n-1\r\n1,2\r\n'),
    ).toEqual({
      board: '15x12x5',
      moves: 'a12,o1,i10',
      first: 'X',
      names: IVY_AND_NOOR,
    }))

  test('Black is the player who began, and a person has no name', () => {
    expect(read('Piskvorky 15x15, 0:7, 1\n8,8,0\nhomo-1\nIvy\n0').names).toEqual({ X: 'Ivy', O: '' })
    expect(read('Piskvorky 15x15, 0:0, 0\n8,8,0\n0').names).toBeUndefined()
  })

  test.each([
    ['Piskvorky 20x20, 11:11, 0\n10,10,0\n-1', '20 x 20'],
    ['Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0', 'Move 2 ("16,1,0") is not a square'],
    ['Piskvorky 15x15, 11:11, 0\n0,3,0', 'Move 1 ("0,3,0") is not a square'],
    ['Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n7,7,0', 'Move 2 ("9,x,0") is not a square'],
    ['Piskvorky 15x15, 11:11, 0\n8,8,0\n9,', 'Move 2 ("9,") is not a square'],
  ])('%j is refused', (text, cause) => expect(read(text)).toContain(cause))
})

test('Yixin’s .sav counts rows and then columns from 0 at the top left', () => {
  expect(read('15\n15\n3\n0 0\n14 1\n2 8\n')).toMatchObject({ board: 'gomoku', moves: 'a15,b1,i13' })
  expect(read('15\n15\n3\n0 0\n')).toContain('cut off')
})

describe('a list with headers', () => {
  const tags = '[Black "Ivy"]\n[White "Noor"]\n[GameType "61,19"]\n\n'

  test('gives the names and the board of its first game', () => {
    const game = { board: '19x19x5', moves: 'h8,s19', names: IVY_AND_NOOR }
    expect(read(`${tags}1. h8 s19 0-1\n\n[Black "Sam"]\n1. a1`)).toMatchObject(game)
    expect(read('Black: Ivy\nWhite: Noor\nBoard size: 19x19\nh8 s19')).toMatchObject(game)
  })

  test.each([
    ['2. j10 white 3. -- g7', IVY_AND_NOOR],
    ['2. j10 black 3. g7', { X: 'Noor', O: 'Ivy' }],
  ])('names the players by their colours after %j', (choice, names) =>
    expect(read(`${tags}1. h8 i9 ${choice}`)).toMatchObject({ moves: 'h8,i9,j10,g7', names }),
  )
})

describe('what is written around the moves', () => {
  test.each([
    '1. h8 i9 2. j10 (2. g7 h7) g9',
    '1. (h8, i9) 2. (j10, g9)',
    'D4\n1. h8 i9 2. j10 g9',
    'Opening: D4\n1. h8 i9 2. j10 g9',
    '15x15\nh8 i9 j10 g9',
    'Round 2, board 15x15\n1. h8 i9 2. j10 g9',
    '#  Black White\n1  h8  i9\n2  j10  g9',
    'Move 1: h8\nMove 2: i9\nMove 3: j10\nMove 4: g9',
    'h8 (0:03) i9 (1:02:10) j10 (2.5s) g9',
    'h8 i9 j10 g9 (black won on time)',
  ])('%j is left out', (text) =>
    expect(read(text)).toEqual({ board: 'gomoku', moves: 'h8,i9,j10,g9', first: 'X' }),
  )

  test.each([
    ['h8 i9 White resigns', { resigned: 'O' }],
    ['h8 i9\nWhite wins by resignation.', { resigned: 'X' }],
    ['h8 i9 B+R', { resigned: 'O' }],
    ['(;B[hh];W[resign])', { resigned: 'O', moves: 'h8' }],
    ['Black: Ivy, White: Noor\nh8 i9', { names: IVY_AND_NOOR }],
    ['Board: 19x19\nh8 s19', { board: '19x19x5' }],
  ])('%j gives %j', (text, game) => expect(read(text)).toMatchObject(game))

  test.each([
    ['1. h8 i9 2. j10 (k11) g9', 'cannot be read at "(k11)"'],
    ['Board size 20\nh8 i9', '20 x 20'],
    ['Board 20x20\nh8 i9', '20 x 20'],
    ['https://example.org/game/e4f1a9', 'link'],
  ])('%j is refused', (text, cause) => expect(read(text)).toContain(cause))
})

describe('a review’s address', () => {
  const game = readRecord('(;SZ[9]PB[A&o=%20 #?x=1]PW[Noor (Jr.)]RE[B+R];W[ee])', 'gomoku')
  const query = formatAddress({ screen: 'pastedReview', ...game })

  test('keeps the names, the board and the resignation', () =>
    expect(summarise(parseAddress(trimAddress(query)))).toEqual(summarise(game)))

  test('is a record too', () => expect(read(`See https://example.org/#/?${query}.`)).toEqual(summarise(game)))

  test('cuts a long name between characters, and drops control characters', () => {
    const { names } = readRecord(`(;PB[a${'😀'.repeat(99)}]PW[\u0007\ud83d];B[aa])`, 'gomoku')
    expect(names).toEqual({ X: `a${'😀'.repeat(59)}`, O: '' })
  })
})

test('a record may have a million characters, and no more', () => {
  const record = `(;B[hh]${'(;C[deep]'.repeat(100_000)})`
  expect(read(record.padEnd(1_000_000))).toMatchObject({ moves: 'h8' })
  expect(read(record.padEnd(1_000_001))).toBe('The record is too large: the limit is 1 MB.')
})

test('a list may have 50,000 characters, and no more', () => {
  expect(read(`${'h8'.padEnd(49_998)}i9`)).toMatchObject({ moves: 'h8,i9' })
  expect(read(`${'h8'.padEnd(49_999)}i9`)).toContain('50,000 characters')
})
