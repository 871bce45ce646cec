import { describe, expect, test } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { lowestBit } from '#machines/tic-tac-toe/opponent/bits.ts'
import {
  ALL,
  CLOSED,
  freeCells,
  openBoards,
  play,
  ROW,
  rowsAfter,
} from '#machines/tic-tac-toe/opponent/ultimate/board.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { boardOf, cellOf, ultimate } from '#machines/tic-tac-toe/rules/ultimate.ts'
import { worded } from './support.ts'

const after = (board, text) => rulesFor(board).after(parseMoves(rulesFor(board), text))

test('in misère the line loses', () => {
  expect(after('misere', '1,4,2,5,3').outcome).toEqual({ winner: 1, line: [0, 1, 2] })
})

test('Gomoku is lettered from the left and numbered from the bottom, and six in a row win too', () => {
  expect(parseMoves(rulesFor('gomoku'), 'a15,O1,h8')).toEqual([0, 224, 112])
  expect(after('gomoku', 'a1,a3,b1,b3,c1,c3,e1,e3,f1,f3,d1').outcome.line).toHaveLength(6)
})

test('a line does not wrap round an edge', () => {
  expect(after('4x3x3', 'c3,a1,d3,b1,a2').outcome).toBeNull()
})

test.each(['2x3x3', '20x5x4', '4x4x5', '4x4x2', '04x4x3', '4x4', 'constructor'])(
  'there is no board %s',
  (board) => {
    expect(worded(() => rulesFor(board))).toThrow(`There is no board "${board}"`)
  },
)

describe('Ultimate', () => {
  const COUNTS = [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544]

  function engineMoves(rows, at) {
    const moves = []
    for (let boards = openBoards(rows, at); boards; boards &= boards - 1) {
      const board = lowestBit(boards)
      for (let cells = freeCells(rows, at, board); cells; cells &= cells - 1)
        moves.push(9 * board + lowestBit(cells))
    }
    return moves
  }

  test('the rules give the known move counts to depth 5', () => {
    const count = (moves, depth) => {
      const { legal } = ultimate.after(moves)
      return depth === 1
        ? legal.length
        : legal.reduce((sum, move) => sum + count([...moves, move], depth - 1), 0)
    }
    expect([1, 2, 3, 4, 5].map((depth) => count([], depth))).toEqual(COUNTS.slice(0, 5))
  })

  test('the engine’s bitboards give them to depth 7', () => {
    const rows = rowsAfter([], 8)
    const count = (at, depth) =>
      depth === 1
        ? engineMoves(rows, at).length
        : engineMoves(rows, at).reduce((sum, move) => {
            rows.copyWithin(at + ROW, at, at + ROW)
            play(rows, at + ROW, move)
            return sum + count(at + ROW, depth - 1)
          }, 0)
    expect(COUNTS.map((_, depth) => count(0, depth + 1))).toEqual(COUNTS)
  })

  test('the two agree on every move and ending of 300 random games', () => {
    const random = seededRandom(1)
    const coded = (square) => 9 * boardOf(square) + cellOf(square)
    const endings = new Set()
    for (let game = 0; game < 300; game++) {
      const [moves, rows] = [[], rowsAfter([])]
      for (let position = ultimate.after(moves); !position.outcome;) {
        expect(position.legal.map(coded)).toEqual(engineMoves(rows, 0))
        moves.push(pick(position.legal, random))
        const ending = play(rows, 0, coded(moves.at(-1)))
          ? (moves.length - 1) % 2
          : rows[CLOSED] === ALL
            ? null
            : undefined
        position = ultimate.after(moves)
        expect(position.outcome?.winner).toBe(ending)
        endings.add(ending)
      }
    }
    expect(endings).toEqual(new Set([undefined, 0, 1, null]))
  })

  test('a move must be in the board that it was sent to, unless that is closed', () => {
    expect(worded(() => after('ultimate', '51,21'))).toThrow('Move 2 ("21") is not in the small board')
    expect(after('ultimate', '55,51,15,52,25,53,35').legal).toHaveLength(72 - 3)
  })
})
