import { describe, expect, test } from 'vitest'
import { answerMove, findWinningMoves } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { OverBudget, Prover } from '#machines/tic-tac-toe/daily/proof/prover.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { compareRandomPositions } from './randomPositions.ts'

test.each([
  ['classic', 6, 3, 30],
  ['4x4x3', 11, 2, 30],
  ['5x5x4', 11, 3, 25],
  ['ultimate', 12, 3, 12],
])('the proof agrees with brute force on %s, with %i open squares and %i moves', compareRandomPositions)

describe('on Gomoku', () => {
  const { names } = rulesFor('gomoku')

  /** X is to move. */
  function gomoku(crosses: string, noughts: string, winIn: number) {
    const replies = noughts.split(' ')
    const text = crosses.split(' ').flatMap((cross, index) => [cross, replies[index]])
    const position = { board: 'gomoku', moves: parseMoves(rulesFor('gomoku'), text.join()), winIn }
    return {
      position,
      winners: () => findWinningMoves(position).map((square) => names[square]),
      answer(name: string) {
        const { keepsWin, reply } = answerMove(position, names.indexOf(name))
        return { keepsWin, reply: reply === undefined ? undefined : names[reply] }
      },
    }
  }

  test('a quiet move that makes two open threes wins in three, and not in two', () => {
    expect(gomoku('f8 g8 h9 h10', 'a1 o1 a15 o15', 3).winners()).toEqual(['h8'])
    expect(gomoku('f8 g8 h9 h10', 'a1 o1 a15 o15', 2).winners()).toEqual([])
  })

  test('a four in a far corner delays that win by a move, and is the defence chosen', () => {
    expect(gomoku('f8 g8 h9 h10', 'a1 b1 c1 o15', 3).winners()).toEqual([])
    const { keepsWin, reply } = gomoku('f8 g8 h9 h10', 'a1 b1 c1 o15', 4).answer('h8')
    expect(keepsWin).toBe(true)
    expect(['d1', 'e1']).toContain(reply)
  })

  test('an open three of the defender’s refutes it', () => {
    const { keepsWin, reply } = gomoku('f8 g8 h9 h10', 'c2 d2 e2 o15', 4).answer('h8')
    expect(keepsWin).toBe(false)
    expect(['b2', 'f2']).toContain(reply)
  })

  test('a four fails if its block makes a four', () => {
    expect(gomoku('e8 f8 g8 h9 h10', 'd8 a1 o1 a15 o15', 3).answer('h8')).toEqual({
      keepsWin: true,
      reply: 'i8',
    })
    expect(gomoku('e8 f8 g8 h9 h10', 'd8 i7 i6 i5 o15', 3).answer('h8')).toEqual({
      keepsWin: false,
      reply: 'i8',
    })
  })

  test('six in a row win, and there is no reply', () => {
    expect(gomoku('c8 d8 e8 g8 h8', 'a1 o1 a15 o15 h1', 1).answer('f8')).toEqual({ keepsWin: true })
  })

  test('a search stops at its budget', () => {
    const { position } = gomoku('f8 g8 h9 h10', 'a1 o1 a15 o15', 3)
    expect(() => new Prover(position, 100).winningMoves(3)).toThrow(OverBudget)
  })
})

test('a move that fills the board without a line does not win', () => {
  expect(answerMove({ board: 'classic', moves: [0, 1, 2, 4, 3, 5, 7, 6], winIn: 1 }, 8)).toEqual({
    keepsWin: false,
  })
})

test('an illegal move, a finished game and misère are refused', () => {
  expect(() => answerMove({ board: 'classic', moves: [4], winIn: 2 }, 4)).toThrow(
    'Square 4 is not a legal move.',
  )
  expect(() => answerMove({ board: 'ultimate', moves: [40], winIn: 2 }, 0)).toThrow('not a legal move')
  expect(() => answerMove({ board: 'classic', moves: [0, 3, 1, 4, 2], winIn: 1 }, 5)).toThrow(
    'not a legal move',
  )
  expect(() => findWinningMoves({ board: 'misere', moves: [], winIn: 2 })).toThrow('misère')
})
