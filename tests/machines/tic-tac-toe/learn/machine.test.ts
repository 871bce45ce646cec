import { expect, test } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { LESSONS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { findLessonAfter, findNextLesson } from '#machines/tic-tac-toe/learn/progress.ts'
import { bestSquares, freeSquares, isWon } from './minimax.ts'
import { openLearn } from './support.ts'

const SOLVED = { solved: 'justNow' }
const wrongSquares = (moves) => freeSquares(moves).filter((square) => !bestSquares(moves).includes(square))

async function openAtTurn(options) {
  const learn = openLearn(options)
  await learn.wait()
  return learn
}

test.each([1, 2, 3])('any right moves lead along the whole path, with seed %i', async (seed) => {
  const learn = openLearn({ seed })
  const random = seededRandom(seed)
  const visited = []
  for (let lesson = learn.context().lesson; lesson; lesson = findLessonAfter(learn.stored, lesson)) {
    learn.actor.send({ type: 'CHOOSE_LESSON', lesson })
    await learn.wait()
    while (!learn.isIn({ solved: 'learnt' })) {
      await learn.play(pick(bestSquares(learn.moves()), random))
      expect(learn.context().attempt.helps).toBe(0)
    }
    visited.push(lesson)
  }
  expect([visited, findNextLesson(learn.stored)]).toEqual([LESSONS, undefined])
  expect([learn.moves().length, isWon(learn.moves())]).toEqual([9, false])
})

test.each(LESSONS)('the chart of %s takes every right move and no other', async (lesson) => {
  const stored = () => ({ [`${lesson}.1`]: true })
  const start = (await openAtTurn({ lesson, stored: stored() })).moves()
  const accepted = []
  for (const square of freeSquares(start)) {
    const learn = await openAtTurn({ lesson, stored: stored() })
    await learn.play(square)
    if (learn.context().attempt.helps === 0) accepted.push(square)
  }
  expect(accepted).toEqual(bestSquares(start))
})

test('the teacher shows the idea first, which takes no move, and shows it again when asked', async () => {
  const learn = openLearn()
  const play = { type: 'PLAY', square: bestSquares(learn.moves())[0] }
  expect([learn.isIn('showing'), learn.actor.getSnapshot().can(play)]).toEqual([true, false])
  await learn.wait()
  const { attempt, scene } = learn.context()
  expect(scene).toBe(5)
  learn.actor.send({ type: 'SHOW_ME' })
  expect([learn.isIn('showing'), learn.context().scene]).toEqual([true, 0])
  learn.actor.send({ type: 'SKIP' })
  expect([learn.isIn('yourTurn'), learn.context().attempt]).toEqual([true, attempt])
})

test('a wrong move is played out to the loss, the position comes back, and a second brings the hint', async () => {
  const learn = await openAtTurn({ lesson: 'stop-fork' })
  const start = learn.moves()
  const [first, second] = wrongSquares(start)
  await learn.play(first, { refuted: 'playedOut' })
  const { trial } = learn.context()
  expect([trial[0], trial.length, isWon([...start, ...trial])]).toEqual([first, 4, true])
  await learn.wait()
  expect([learn.moves(), learn.context().trial, learn.context().hint]).toEqual([start, [], null])
  await learn.play(second)
  expect(bestSquares(start)).toContain(learn.context().hint)
})

test('an opening has no clue to draw, so one wrong answer brings the hint', async () => {
  const learn = await openAtTurn({ lesson: 'openings' })
  await learn.play(wrongSquares(learn.moves())[0])
  expect(learn.context().hint).toBe(4)
})

test.each([
  ['a wrong move', (learn) => learn.play(wrongSquares(learn.moves())[0])],
  ['a hint', (learn) => (learn.actor.send({ type: 'HINT' }), learn.wait())],
])('after %s the step is passed only in another position', async (_, getHelp) => {
  const learn = await openAtTurn({ lesson: 'block' })
  const start = learn.moves()
  await getHelp(learn)
  await learn.play(bestSquares(start)[0])
  expect([learn.stored, learn.context().step]).toEqual([{}, 0])
  expect(learn.moves()).not.toEqual(start)
  await learn.play(bestSquares(learn.moves())[0], SOLVED)
  expect(learn.stored).toEqual({ 'block.1': true })
})

test('it opens at the first step that is not passed, and another tab’s progress leaves the position alone', async () => {
  const stored = { 'finish.1': true, 'finish.2': true, 'finish.3': true, 'block.1': true }
  expect(openLearn({ stored, lesson: 'finish' }).context()).toMatchObject({ lesson: 'finish', step: 0 })
  const learn = await openAtTurn({ stored })
  const before = learn.context()
  expect(before).toMatchObject({ lesson: 'block', step: 1 })
  learn.actor.send({ type: 'RECORDS', records: { 'block.2': true } })
  expect(learn.context()).toEqual({ ...before, progress: { ...stored, 'block.2': true } })
})
