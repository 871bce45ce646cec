import { expect, test } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { findThreats } from '#machines/tic-tac-toe/coach/lines.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { Board } from '#machines/tic-tac-toe/opponent/five/board.ts'
import { FiveEngine } from '#machines/tic-tac-toe/opponent/five/engine.ts'
import { FourSearch } from '#machines/tic-tac-toe/opponent/five/fours.ts'
import { Geometry } from '#machines/tic-tac-toe/opponent/five/geometry.ts'
import { buildModel } from '#machines/tic-tac-toe/opponent/five/model.ts'
import * as patterns from '#machines/tic-tac-toe/opponent/five/patterns.ts'
import { MAKES_FIVE } from '#machines/tic-tac-toe/opponent/five/shapes.ts'
import { FIVE_WEIGHTS } from '#machines/tic-tac-toe/opponent/five/weights.ts'
import { searchGrid } from '#machines/tic-tac-toe/opponent/grid/search.ts'
import { isDecided, WIN } from '#machines/tic-tac-toe/opponent/table.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

const gomoku = rulesFor('gomoku')
const model = buildModel(FIVE_WEIGHTS)
const toDepth = (depth) => ({ depth, blur: 0, random: () => 0, isTimeUp: () => false })

function boardAfter(rules, moves) {
  const board = new Board(new Geometry(rules))
  board.show(moves)
  return board
}

test.each([
  ['..xx*xx..', 'FIVE'],
  ['.xxx*xx..', 'FIVE'],
  ['..xx*x...', 'OPEN_FOUR'],
  ['x.xx*.x..', 'OPEN_FOUR'],
  ['.oxx*x...', 'FOUR'],
  ['..xx*....', 'WIDE_THREE'],
  ['.x.x*....', 'OPEN_THREE'],
  ['o.xx*.o..', 'THREE'],
  ['.oxx*xo..', 'DEAD'],
])('a stone at the star of %s makes %s', (stretch, name) => {
  const bitsOf = (mark) => [...stretch].reduce((bits, each) => 2 * bits + Number(each === mark), 0)
  expect(patterns.patternOf(bitsOf('x'), bitsOf('o'))).toBe(patterns[name])
})

test.each(['gomoku', '19x19x5', '3x19x5', '19x4x5', '6x6x5'])(
  'on %s the threats follow moves made and taken back',
  (id) => {
    const [rules, random] = [rulesFor(id), seededRandom(3)]
    const moves = []
    for (let { legal } = rules.after(moves); legal.length > 0; { legal } = rules.after(moves))
      moves.push(pick(legal, random))
    const board = boardAfter(rules, [])

    for (const length of [moves.length - 1, moves.length >> 2, moves.length >> 1, 0]) {
      board.show(moves.slice(0, length))
      const { squares, legal } = rules.after(moves.slice(0, length))
      for (const side of [0, 1]) {
        const fives = legal.filter((square) => board.threat(square, side) === MAKES_FIVE)
        expect(fives).toEqual([...findThreats(rules, squares, side).keys()])
        expect(board.squareWith(side, MAKES_FIVE)).toBe(fives[0] ?? -1)
      }
      expect(board.counts).toEqual(boardAfter(rules, moves.slice(0, length)).counts)
    }
  },
)

test('it finds a win by fours, and leaves the board as it was', () => {
  // Both fours are on column m, and the second also makes an open three on row 7.
  const moves = parseMoves(gomoku, 'k6,k7,h5,i5,j6,h6,i4,j5,l6,m6,j4,k4,l5,l3,i6,j7,g4,m2,n1,m4,f3,e2,i3')
  const board = boardAfter(gomoku, moves)
  const fours = new FourSearch(board)
  expect([fours.run(0), gomoku.names[fours.firstMove]]).toEqual([WIN - 7, 'm5'])
  expect([board.stones, board.counts]).toEqual([moves.length, boardAfter(gomoku, moves).counts])
})

test('it finds a win that begins with threes, and carries it out against the other engine', () => {
  const moves = parseMoves(gomoku, 'h8,a1,i8,o1,h9,a15')
  expect(boardAfter(gomoku, moves).canMakeFour(0)).toBe(false)
  const engine = new FiveEngine(gomoku, model)
  while (!gomoku.after(moves).outcome) {
    const isOurs = moves.length % 2 === 0
    const { square, score } = isOurs
      ? engine.search(moves, toDepth(12))
      : searchGrid(gomoku, moves, toDepth(3))
    if (isOurs) expect(score > 0 && isDecided(score)).toBe(true)
    moves.push(square)
  }
  expect(gomoku.after(moves).outcome.winner).toBe(0)
})

test('it still moves when nothing answers two open threes', () => {
  const moves = parseMoves(gomoku, 'c3,a15,d3,o1,e3,o15,k10,a8,k11,h15,k12')
  const { square, score } = new FiveEngine(gomoku, model).search(moves, toDepth(4))
  expect([gomoku.after(moves).legal.includes(square), score]).toEqual([true, 4 - WIN])
})

test('a position in which nobody can still make five is judged a tie', () => {
  const rules = rulesFor('9x9x5')
  const game =
    'f5e6e4d5d3g6c4d4e3f3e2b5e5e1g5f6h6f4d6c2h5i5c7h7c5c6e7f8d7f7g8b8h4a3a5b7b6e9h2h3i8g2f1f9h9i2d9i1i4d8e8b9g9a2b1a6c3b3g7h8'
  const moves = parseMoves(rules, game.match(/[a-z]\d/g).join())
  const engine = new FiveEngine(rules, model)
  expect([1, 2, 3].map((depth) => engine.search(moves, toDepth(depth)).score)).toEqual([0, 0, 0])
})

test('it builds on its last search while a game goes on, and starts afresh otherwise', () => {
  const engine = new FiveEngine(gomoku, model)
  const moves = parseMoves(gomoku, 'h8,i8,h9,h7,i9,g9')
  const next = [...moves, engine.search(moves, toDepth(8)).square]
  const [warm, cold, again] = [1, 2, 3].map(() => engine.search(next, toDepth(6)))
  expect(warm.positions).toBeLessThan(cold.positions)
  expect(again).toEqual(cold)
})
