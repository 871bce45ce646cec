import { expect, test } from 'vitest'
import { createActor, fromPromise, SimulatedClock } from 'xstate'
import { analystMachine } from '#machines/tic-tac-toe/coach/analyst.ts'
import { branch } from '#machines/tic-tac-toe/coach/variation.ts'
import { settle } from './support.ts'

function startAnalyst() {
  const searches = []
  const analyse = fromPromise(
    ({ input, signal }) =>
      new Promise((resolve, reject) => searches.push({ ...input, signal, resolve, reject })),
  )
  const clock = new SimulatedClock()
  const machine = analystMachine.provide({ actors: { analyse } })
  const actor = createActor(machine, { clock, input: { board: 'gomoku', moves: [112] } }).start()
  clock.increment(1000)
  async function answer(depth, isFinal = false) {
    searches.at(-1).resolve({ candidates: [], depth, isFinal })
    await settle()
  }
  return { actor, searches, answer }
}

test('the analyst looks deeper until it is stopped, and goes on from there', async () => {
  const { actor, searches, answer } = startAnalyst()
  await answer(4)
  actor.send({ type: 'STOP' })
  expect(searches.at(-1).signal.aborted).toBe(true)
  expect(actor.getSnapshot().context.analysis.depth).toBe(4)
  actor.send({ type: 'RESUME' })
  await answer(5, true)
  expect(actor.getSnapshot().value).toBe('complete')
  expect(searches.map(({ depth }) => depth)).toEqual([1, 5, 5])
})

test('a broken search keeps the last answer, and can be tried again', async () => {
  const { actor, searches, answer } = startAnalyst()
  await answer(2)
  searches.at(-1).reject(new Error('broken'))
  await settle()
  expect(actor.getSnapshot()).toMatchObject({ value: 'failed', context: { analysis: { depth: 2 } } })
  actor.send({ type: 'RESUME' })
  expect(searches.at(-1).depth).toBe(3)
})

test('a move keeps the rest of a line if it follows it, and replaces the rest otherwise', () => {
  const line = { moves: [4, 0, 8], shown: 1 }
  expect(branch(line, [0])).toEqual({ moves: [4, 0, 8], shown: 2 })
  expect(branch(line, [1, 2])).toEqual({ moves: [4, 1, 2], shown: 2 })
})
