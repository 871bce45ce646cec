import { describe, expect, test } from 'vitest'
import { answerMove, listSuggestions, playOut, solvesExercise } from '#machines/tic-tac-toe/learn/answers.ts'
import { drawClue } from '#machines/tic-tac-toe/learn/drawings.ts'
import { LESSONS, STEPS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { listPositions } from '#machines/tic-tac-toe/learn/positions.ts'
import { listScenes } from '#machines/tic-tac-toe/learn/scenes.ts'
import {
  bestSquares,
  freeSquares,
  isWon,
  listPositions as listAllPositions,
  minimax,
  valueOf,
  winningSquares,
} from './minimax.ts'

const ownSide = (moves) => moves.length % 2
const ownWins = (moves) => winningSquares(moves, ownSide(moves))
const theirWins = (moves) => winningSquares(moves, 1 - ownSide(moves))
const wrongSquares = (moves) => freeSquares(moves).filter((square) => !bestSquares(moves).includes(square))
const forks = (moves, square) => theirWins([...moves, square]).length > 1

test('in every position, a move is accepted just if it is right, and every reply and hint is perfect', () => {
  const faults = []
  for (const moves of listAllPositions()) {
    if (!listSuggestions(moves).every((square) => bestSquares(moves).includes(square))) faults.push(moves)
    for (const square of freeSquares(moves)) {
      const after = [...moves, square]
      if (solvesExercise('block', moves, square) !== bestSquares(moves).includes(square)) faults.push(after)
      if (freeSquares(after).length === 0) {
        if (!solvesExercise('volt', moves, square)) faults.push(after)
        continue
      }
      const { isRight, reply } = answerMove({ puzzle: { moves, seed: square }, square })
      if (isRight !== bestSquares(moves).includes(square) || !bestSquares(after).includes(reply))
        faults.push(after)
    }
  }
  expect(faults).toEqual([])
})

test('in every position, a wrong move that loses is played out to the opponent’s line', () => {
  const losing = listAllPositions().flatMap((moves) =>
    wrongSquares(moves)
      .filter((square) => valueOf(moves, square) < 0)
      .map((square) => [moves, [...moves, ...playOut(moves, square)]]),
  )
  expect(losing.length).toBeGreaterThan(1000)
  const endsInLoss = ([moves, end]) =>
    isWon(end) && ownSide(end) === ownSide(moves) && new Set(end).size === end.length
  expect(losing.filter((each) => !endsInLoss(each))).toEqual([])
})

/** What must be true of every position of a lesson. */
const MEANINGS = {
  finish: (moves) => expect(bestSquares(moves)).toEqual(ownWins(moves)),
  block: (moves) => expect([bestSquares(moves), minimax(moves)]).toEqual([theirWins(moves), 0]),
  fork(moves) {
    expect([ownWins(moves), theirWins(moves), minimax(moves)]).toEqual([[], [], 1])
    expect(bestSquares(moves).filter((square) => !forks(moves, square))).toEqual([])
  },
  'stop-fork'(moves) {
    expect([theirWins(moves), minimax(moves), moves.length]).toEqual([[], 0, 3])
    for (const square of wrongSquares(moves))
      expect(forks([...moves, square], playOut(moves, square)[1])).toBe(true)
  },
  openings: (moves) => expect(moves).toHaveLength(1),
  volt: (moves) => expect(moves.length).toBeLessThan(2),
}

describe.each(LESSONS)('the lesson %s', (lesson) => {
  const steps = Array.from({ length: STEPS[lesson] }, (_, step) => listPositions(lesson, step))

  test('has positions for each of its steps and no more, which call for its idea', () => {
    expect(steps.filter((positions) => positions.length === 0)).toEqual([])
    expect(listPositions(lesson, STEPS[lesson])).toEqual([])
    for (const moves of steps.flat()) MEANINGS[lesson](moves)
    expect(steps.flat().filter((moves) => moves.length > 0 && wrongSquares(moves).length === 0)).toEqual([])
  })

  test('is shown by a teacher who points at a right move, and then plays it', () => {
    const scenes = listScenes(lesson)
    const pointing = [...scenes.entries()].filter(([, { pointed }]) => pointed !== undefined)
    expect(pointing).not.toEqual([])
    for (const [index, { moves, pointed, lines }] of pointing) {
      expect(bestSquares(moves)).toContain(pointed)
      for (const line of lines.filter(({ kind }) => kind !== 'fork')) expect(line.squares).toContain(pointed)
      expect(scenes[index + 1].moves).toEqual([...moves, pointed])
    }
  })
})

test('the openings are all nine', () => {
  expect([0, 1, 2].flatMap((step) => listPositions('openings', step).flat()).sort()).toEqual(freeSquares([]))
})

test.each([
  ['a line to finish', [0, 3, 1, 8], ['win'], []],
  ['a line to block', [0, 4, 1], ['threat'], [2]],
  ['a fork to make', [0, 1, 4, 8], ['attack', 'attack'], []],
  ['a fork to stop', [1, 4, 3], ['fork', 'fork'], [0]],
  ['one of many forks, on the square to take', [4, 0, 8], ['fork', 'fork'], [2]],
  ['nothing for an opening', [0], [], []],
])('the clue draws %s', (_, moves, kinds, dangers) => {
  const clue = drawClue(moves)
  expect([clue.lines.map(({ kind }) => kind), clue.dangers]).toEqual([kinds, dangers])
})
