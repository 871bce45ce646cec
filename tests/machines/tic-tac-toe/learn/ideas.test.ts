import { expect, test } from 'vitest'
import { findLessonForLoss, findRightMoves } from '#machines/tic-tac-toe/learn/ideas.ts'
import { findNextLesson } from '#machines/tic-tac-toe/learn/progress.ts'
import { parsePosition } from '#machines/tic-tac-toe/position.ts'
import { bestSquares, listPositions } from './minimax.ts'

const roundOf = (moves, changes = {}) => ({ ...parsePosition(`moves=${moves}`), ...changes })

test('in every position, the right moves are those of an independent minimax', () => {
  const positions = listPositions()
  expect(positions).toHaveLength(4520)
  expect(positions.map(findRightMoves)).toEqual(positions.map(bestSquares))
})

test.each([
  ['finish', '1,4,2,5,9,6'],
  ['block', '1,5,2,9,3'],
  ['stop-fork', '1,5,9,3,7,4,8'],
  ['openings', '1,2,5,9,7,4,3'],
  ['fork', '9,8,7,3,6,2,1,5'],
])('a loss calls for the lesson %s after %s', (lesson, moves) => {
  expect(findLessonForLoss(roundOf(moves))).toBe(lesson)
  expect(findLessonForLoss(roundOf(moves, { first: 'O' }))).toBe(lesson)
})

test.each([
  ['a tie', roundOf('5,1,2,8,7,3,4,6,9')],
  ['an unfinished game', roundOf('1,2')],
  ['the computer’s loss', roundOf('1,5,2,9,3', { seats: { X: 'person', O: 'easy' } })],
  ['a distant friend’s loss', roundOf('1,5,2,9,3', { seats: { X: 'person', O: 'friend' } })],
  ['a loss in misère', roundOf('1,5,2,9,3', { board: 'misere' })],
  ['a resignation with no mistake', roundOf('5,1', { resigned: 'X' })],
])('%s calls for no lesson', (_, round) => expect(findLessonForLoss(round)).toBeUndefined())

test('the next lesson is the first with a step left', () => {
  const finish = { 'finish.1': true, 'finish.2': true, 'finish.3': true }
  expect([{}, { 'finish.1': true, 'block.1': true }, finish].map(findNextLesson)).toEqual([
    'finish',
    'finish',
    'block',
  ])
})
