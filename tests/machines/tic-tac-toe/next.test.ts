import { expect, test } from 'vitest'
import { fromPromise } from 'xstate'
import { LESSONS, STEPS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { stepName } from '#machines/tic-tac-toe/learn/progress.ts'
import { startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { settle, startGame } from './support.ts'

const TIE = [1, 2, 3, 5, 4, 6, 8, 7, 9]
/** O fails to block. */
const O_LOSES = [5, 1, 3, 2, 7]

const learnt = (lessons) =>
  Object.fromEntries(
    lessons.flatMap((lesson) =>
      Array.from({ length: STEPS[lesson] }, (_, step) => [stepName(lesson, step), true]),
    ),
  )

const NEWCOMER = { lessons: {}, hasSolvedToday: false, canInstall: true }
const VETERAN = { lessons: learnt(LESSONS), hasSolvedToday: true, canInstall: false }

const startWith = (read) => startGame({ nextThing: { actors: { readStanding: fromPromise(read) } } })

/** Plays a game to its end, and names what is offered. */
async function offerAfter(game, moves) {
  game.play(...moves)
  await settle()
  const { value, context } = game.actor.getSnapshot().children.nextThing.getSnapshot()
  game.send('NEW_GAME')
  return value === 'offering' ? (context.offer.lesson ?? context.offer.kind) : value
}

test.each([
  [NEWCOMER, ['finish', 'puzzle', 'install', 'finish']],
  [
    { ...NEWCOMER, lessons: learnt(['finish', 'block']), canInstall: false },
    ['fork', 'puzzle', 'fork', 'puzzle'],
  ],
  [{ ...VETERAN, canInstall: true }, ['install', 'install', 'install', 'install']],
  [VETERAN, ['quiet', 'quiet', 'quiet', 'quiet']],
])('what is left to do takes turns, and what is done is not offered: %#', async (standing, expected) => {
  const game = startWith(async () => standing)
  const offers = []
  while (offers.length < expected.length) offers.push(await offerAfter(game, TIE))
  expect(offers).toEqual(expected)
})

test('a loss calls for its lesson, even one that has been learnt', async () => {
  expect(
    await offerAfter(
      startWith(async () => VETERAN),
      O_LOSES,
    ),
  ).toBe('block')
})

test('another board offers no lesson', async () => {
  const game = startWith(async () => NEWCOMER)
  game.configure({ board: 'misere' })
  expect(await offerAfter(game, O_LOSES)).toBe('puzzle')
})

test('the offer ends when play begins again, by Undo too', async () => {
  const game = startWith(async () => NEWCOMER)
  game.play(...TIE)
  await settle()
  const { nextThing } = game.actor.getSnapshot().children
  game.send('UNDO')
  expect(nextThing.getSnapshot().status).toBe('stopped')
})

test('storage that cannot be read costs only the offer', async () => {
  const game = startWith(() => Promise.reject(new Error('Blocked.')))
  expect(await offerAfter(game, TIE)).toBe('quiet')
  expect(game.state()).toEqual({ playing: 'xTurn' })
})

test('a match with a distant friend is offered nothing', async () => {
  const game = startWith(async () => NEWCOMER)
  game.openMatch({ ...startLinkMatch('classic', 'X', 'salt'), moves: O_LOSES.map((square) => square - 1) })
  expect(await offerAfter(game, [])).toBe('quiet')
})
