import { createActor, fromCallback, fromPromise, SimulatedClock, waitFor } from 'xstate'
import { remainingPuzzle } from '#machines/tic-tac-toe/daily/attempt.ts'
import { dailyMachine } from '#machines/tic-tac-toe/daily/machine.ts'
import { answerMove, findWinningMoves } from '#machines/tic-tac-toe/daily/proof/index.ts'
import { WEEKS } from '#machines/tic-tac-toe/daily/puzzles/weeks.ts'
import { fieldName, listSolves } from '#machines/tic-tac-toe/daily/records.ts'
import { findStreak } from '#machines/tic-tac-toe/daily/streak.ts'

export const ALL_PUZZLES = WEEKS.flat()

/** A local time such as `2026-12-01T09:00+01:00`, which is UTC if it names no zone. A bare day is its noon. */
export function moment(text) {
  const [, day, time = 'T12:00', sign = '+', hours = '00', minutes = '00'] =
    /^(.{10})(T\d\d:\d\d)?(?:([+-])(\d\d):(\d\d))?$/.exec(text)
  const offset = Number(`${sign}1`) * (hours * 60 + Number(minutes))
  return { at: Date.parse(`${day}${time}Z`) - offset * 60_000, offset }
}

/** The search takes a while on the hardest days, and the tests ask it the same things often. */
function remember(search) {
  const known = new Map()
  return (...question) => {
    const key = JSON.stringify(question)
    if (!known.has(key)) known.set(key, search(...question))
    return known.get(key)
  }
}
const [answer, winningMoves] = [remember(answerMove), remember(findWinningMoves)]

/** Opens the puzzle at a local time. `stored` is the device's storage, and is changed in place. */
export function openDaily(time, stored = {}, actors = {}) {
  const clock = new SimulatedClock()
  const machine = dailyMachine.provide({
    actors: {
      storage: fromCallback(({ receive }) =>
        receive(({ record }) => (stored[fieldName(record)] = JSON.parse(JSON.stringify(record)))),
      ),
      answerMove: fromPromise(async ({ input }) => answer(input.puzzle, input.square)),
      findRightMoves: fromPromise(async ({ input }) => winningMoves(input)),
      ...actors,
    },
    // It has no parent here. screens.test.ts follows the day into the address.
    actions: { reportDay: () => undefined },
  })
  const actor = createActor(machine, { clock, input: { puzzles: ALL_PUZZLES, now: moment(time) } }).start()
  actor.send({ type: 'RECORDS', records: { ...stored } })

  const context = () => actor.getSnapshot().context
  const state = () => actor.getSnapshot().value.open.puzzle
  const puzzle = () => remainingPuzzle(ALL_PUZZLES, context().attempt)

  async function play(square) {
    actor.send({ type: 'PLAY', square })
    await waitFor(actor, () => state() !== 'judging')
    clock.increment(450)
  }

  async function solve() {
    while (!state().solved) await play(winningMoves(puzzle())[0])
  }

  function streak() {
    const { records, now, attempt } = context()
    return findStreak(listSolves(records), now, [attempt, ...Object.values(records)])
  }

  const tick = (later) => actor.send({ type: 'TICK', now: moment(later) })
  return {
    actor,
    clock,
    stored,
    context,
    state,
    puzzle,
    play,
    solve,
    streak,
    tick,
    keys: () => winningMoves(puzzle()),
  }
}
