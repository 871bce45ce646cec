import { expect, test } from 'vitest'
import { fromPromise, waitFor } from 'xstate'
import { listWeek } from '#machines/tic-tac-toe/daily/days.ts'
import { puzzleFor } from '#machines/tic-tac-toe/daily/puzzles/index.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { countStars } from '#machines/tic-tac-toe/daily/records.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { openDaily } from './support.ts'

const TUESDAY = '2026-12-01'
const THINKING = { yourTurn: 'thinking' }

const positionOf = ({ board, moves }) => rulesFor(board).after(moves)
const wrongMove = (daily) => positionOf(daily.puzzle()).legal.find((square) => !daily.keys().includes(square))

test.each(listWeek(TUESDAY))('on %s the solver wins within the promised moves', async (day) => {
  const daily = openDaily(day)
  await daily.solve()
  const { moves, winIn } = puzzleFor(WEEKS.flat(), day)
  expect(daily.state()).toEqual({ solved: 'justNow' })
  expect(positionOf(daily.puzzle()).outcome.winner).toBe(moves.length % 2)
  expect(daily.puzzle().moves.length).toBeLessThanOrEqual(moves.length + 2 * winIn - 1)
  expect(openDaily(day, daily.stored).state()).toEqual({ solved: 'earlier' })
})

test('exactly the moves that keep the win are accepted', async () => {
  const monday = openDaily('2026-11-30')
  const accepted = []
  for (const square of positionOf(monday.puzzle()).legal) {
    const daily = openDaily('2026-11-30')
    await daily.play(square)
    if (daily.state() !== 'refuted') accepted.push(square)
  }
  expect(accepted).toEqual(monday.keys())
})

test('a wrong move is refuted and counted, and another try keeps the right moves before it', async () => {
  const daily = openDaily(TUESDAY)
  await daily.play(daily.keys()[0])
  const [before, wrong] = [daily.puzzle(), wrongMove(daily)]
  await daily.play(wrong)
  expect([daily.state(), daily.context().trial]).toEqual(['refuted', [wrong, expect.any(Number)]])
  daily.actor.send({ type: 'TRY_AGAIN' })
  expect([daily.state(), daily.context().trial, daily.puzzle()]).toEqual([THINKING, [], before])

  const reopened = openDaily(TUESDAY, daily.stored)
  expect(reopened.puzzle()).toEqual(before)
  await reopened.solve()
  expect(countStars(reopened.context().attempt)).toBe(2)
})

test('a hint shows a winning move, and is counted once', async () => {
  const { actor, context, keys } = openDaily(TUESDAY)
  actor.send({ type: 'HINT' })
  await waitFor(actor, () => context().hint !== null)
  expect(keys()).toContain(context().hint)
  expect([context().attempt.hints, actor.getSnapshot().can({ type: 'HINT' })]).toEqual([1, false])
})

test('a taken square, a day without a puzzle and sharing before the solve are refused', () => {
  const { actor, puzzle } = openDaily(TUESDAY)
  const days = ['2026-11-29', '2026-12-02'].map((day) => ({ type: 'CHOOSE_DAY', day }))
  const events = [{ type: 'PLAY', square: puzzle().moves[0] }, { type: 'SHARE' }, ...days]
  expect(events.filter((event) => actor.getSnapshot().can(event))).toEqual([])
})

test.each([
  ['breaks', () => Promise.reject(new Error('The worker stopped.'))],
  ['never answers', () => new Promise(() => undefined)],
])('a search that %s costs nothing', async (_, search) => {
  const { actor, clock, state, context, keys, stored } = openDaily(
    TUESDAY,
    {},
    { answerMove: fromPromise(search) },
  )
  actor.send({ type: 'PLAY', square: keys()[0] })
  await new Promise(setImmediate)
  clock.increment(30_000)
  expect([state(), context().trial, stored]).toEqual([{ yourTurn: 'failed' }, [], {}])
})

test('stored moves that do not fit the puzzle are dropped, and the counts stay', () => {
  const attempt = { ...openDaily(TUESDAY).context().attempt, moves: 'z99', misses: 2 }
  const daily = openDaily(TUESDAY, { [`attempt.${TUESDAY}`]: attempt })
  expect([daily.puzzle(), daily.context().attempt.misses]).toEqual([puzzleFor(WEEKS.flat(), TUESDAY), 2])
})
