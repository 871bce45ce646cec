import { expect, test } from 'vitest'
import { levelName } from '#games/tic-tac-toe/text/describe/game.ts'
import { pick, seededRandom } from '#machines/core/random.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { chooseMove, searchBoard } from '#machines/tic-tac-toe/opponent/choose.ts'
import { PatternBoard } from '#machines/tic-tac-toe/opponent/grid/board.ts'
import { MAKES_FIVE, THREAT } from '#machines/tic-tac-toe/opponent/grid/patterns.ts'
import { GRID_WEIGHTS } from '#machines/tic-tac-toe/opponent/grid/weights.ts'
import { Search } from '#machines/tic-tac-toe/opponent/search.ts'
import { bestVerdict, verdicts } from '#machines/tic-tac-toe/opponent/solver.ts'
import { isDecided, WIN } from '#machines/tic-tac-toe/opponent/table.ts'
import { findThreats } from '#machines/tic-tac-toe/coach/lines.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

/** A clock that runs on positions searched, so that no result depends on this computer's speed. */
const budget = (checks) => () => checks-- <= 0
const never = () => false
const question = (board, text, level = 'best', seed = 1) => ({
  board,
  moves: parseMoves(rulesFor(board), text),
  level,
  seed,
})
const valueOf = ({ score }) => (isDecided(score) ? Math.sign(score) : score === 0 ? 0 : NaN)

function randomGame(rules, random) {
  const moves = []
  for (let { legal } = rules.after(moves); legal.length > 0; { legal } = rules.after(moves))
    moves.push(pick(legal, random))
  return moves
}

test.each([
  ['4x3x3', 1],
  ['4x4x3', 1],
  ['4x4x4', 0],
])('%s has the known value %i', (board, value) => {
  expect(valueOf(searchBoard(question(board, ''), never))).toBe(value)
})

test('misère is a tie, from the centre only', () => {
  const all = verdicts(rulesFor('misere'), [])
  expect(all.map(({ value }) => value)).toEqual([-1, -1, -1, -1, 0, -1, -1, -1, -1])
})

test.each(['4x3x3', '4x4x3', '5x3x4'])('on %s the search agrees with plain minimax', (board) => {
  const [rules, random] = [rulesFor(board), seededRandom(2)]
  for (let game = 0; game < 60; game++) {
    const moves = randomGame(rules, random)
      .slice(0, -1)
      .slice(0, rules.names.length - 8)
    if (rules.names.length - moves.length > 9) continue
    const found = searchBoard({ board, moves, level: 'best', seed: game }, never)
    const all = verdicts(rules, moves)
    expect([valueOf(found), all.find(({ square }) => square === found.square).value]).toEqual([
      bestVerdict(all).value,
      bestVerdict(all).value,
    ])
  }
})

test.each(['gomoku', '7x6x4', '19x3x6', '3x19x3', '19x19x8', '19x4x19'])(
  'the patterns of %s follow moves made and taken back',
  (board) => {
    const rules = rulesFor(board)
    const patterns = new PatternBoard(rules, GRID_WEIGHTS)
    const empty = [patterns.evaluate(), [...patterns.codes], [...patterns.threats]]
    const moves = randomGame(rules, seededRandom(3)).slice(0, -1)
    for (const move of moves) patterns.place(move)
    const { squares, legal } = rules.after(moves)
    for (const side of [0, 1]) {
      const fives = legal.filter((square) => THREAT[patterns.codes[2 * square + side]] === MAKES_FIVE)
      expect(fives).toEqual([...findThreats(rules, squares, side).keys()])
    }
    for (const move of moves.toReversed()) patterns.takeBack(move)
    expect([patterns.evaluate(), [...patterns.codes], [...patterns.threats]]).toEqual(empty)
  },
)

test.each(['gomoku', 'ultimate', '7x6x4', '3x19x5', '19x19x19'])(
  'every level plays legal moves on %s, and takes a win',
  (board) => {
    const [rules, random] = [rulesFor(board), seededRandom(4)]
    for (let game = 0; game < 6; game++) {
      const all = randomGame(rules, random)
      for (const level of LEVELS) {
        for (const moves of [[], all.slice(0, all.length >> 1), all.slice(0, -1)]) {
          const square = chooseMove({ board, moves, level, seed: game }, budget(3))
          expect(rules.after(moves).legal).toContain(square)
          if (moves.length === all.length - 1 && rules.after(all).outcome.winner !== null) {
            expect(rules.after([...moves, square]).outcome?.winner).toBe(moves.length % 2)
          }
        }
      }
    }
  },
)

test('in Gomoku it blocks an open three, and sees a forced win', () => {
  const { names } = rulesFor('gomoku')
  expect(['g8', 'k8']).toContain(names[chooseMove(question('gomoku', 'h8,a1,i8,a3,j8'), budget(40))])
  const found = searchBoard(question('gomoku', 'h8,g8,i8,a1,j8,a3,k9,a15,k10,o1'), budget(200))
  expect([names[found.square], found.score]).toEqual(['k8', WIN - 5])
})

test('a search that runs out of time does not call a position lost for the one move that it has refuted', () => {
  class Hurried extends Search {
    rootMoves = () => [0, 1]
    tryMove(move, depth) {
      while (move === 1 && depth === 2 && !this.stopped) this.visit()
      return move === 0 && depth === 2 ? 6 - WIN : -move
    }
  }
  const search = new Hurried({ depth: 5, blur: 0, random: () => 0, isTimeUp: () => true })
  expect(isDecided(search.deepen(5).score)).toBe(false)
})

test('the top level is called Unbeatable only on the boards where that is proved', () => {
  expect(
    ['classic', 'misere', 'ultimate', 'gomoku', '4x4x4'].map((board) => levelName('best', board)),
  ).toEqual(['Unbeatable', 'Unbeatable', 'Expert', 'Expert', 'Expert'])
})
