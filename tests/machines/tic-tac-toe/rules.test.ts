import { describe, expect, test } from 'vitest'
import { formatMoves, parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { classic } from '#machines/tic-tac-toe/rules/boards.ts'
import { worded } from './support.ts'

test('the rules give every known position and game', () => {
  const positions = new Map()
  const games = { X: 0, O: 0, tie: 0 }
  const walk = (moves) => {
    const { squares, legal, outcome } = classic.after(moves)
    const ending = outcome && (['X', 'O'][outcome.winner] ?? 'tie')
    positions.set(squares.join(), ending)
    if (ending) games[ending]++
    for (const square of legal) walk([...moves, square])
  }
  walk([])

  const finals = (ending) => [...positions.values()].filter((value) => value === ending).length
  expect(positions.size).toBe(5478)
  expect([finals('X'), finals('O'), finals('tie')]).toEqual([626, 316, 16])
  expect(games).toEqual({ X: 131_184, O: 77_904, tie: 46_080 })
})

test('a win on the ninth move is a win, with its line', () => {
  const { outcome } = classic.after(parseMoves(classic, '1,2,3,4,5,6,8,7,9'))
  expect(outcome).toEqual({ winner: 0, line: [0, 4, 8] })
})

describe('notation', () => {
  test('reads what it writes, and forgives spaces', () => {
    expect(formatMoves(classic, parseMoves(classic, ' 5, 1 ,9'))).toBe('5,1,9')
  })

  test.each([
    ['5,0', 'Move 2 ("0") is not a square on this board.'],
    ['5,1,5', 'Move 3 ("5") is on a square that is already taken.'],
    ['1,4,2,5,3,6', 'Move 6 ("6") comes after the end of the game.'],
  ])('names the wrong move in %s', (text, message) => {
    expect(worded(() => parseMoves(classic, text))).toThrow(message)
  })
})
