import { expect, test } from 'vitest'
import { assign, createActor, createMachine } from 'xstate'
import { findOffers } from '#visualizer/offers.ts'
import { LOG_LIMIT, record } from '#visualizer/recorder.ts'

const timer = createMachine({
  context: { left: 3 },
  initial: 'running',
  states: {
    running: {
      always: { guard: ({ context }) => context.left === 0, target: 'over' },
      on: {
        TICK: { actions: assign({ left: ({ context }) => context.left - 1 }) },
        POKE: { actions: () => undefined },
      },
    },
    over: { on: { AGAIN: 'running' } },
  },
})

function recorded() {
  const actor = createActor(timer).start()
  const seen = { send: (type) => actor.send({ type }) }
  seen.stop = record(actor, (recording) => Object.assign(seen, recording))
  return seen
}

test('a tick shows in the context, and in the log only when it changes the state', () => {
  const seen = recorded()
  seen.send('TICK')
  seen.send('TICK')
  expect([seen.log.length, seen.snapshot.context.left]).toEqual([1, 1])
  seen.send('TICK')
  expect(seen.log[0].taken.map(({ eventType }) => eventType)).toEqual(['TICK', ''])
})

test('the log is bounded, skips ignored events, and stops when told to', () => {
  const seen = recorded()
  for (let i = 0; i < 100; i++) seen.send('POKE')
  seen.send('AGAIN')
  seen.stop()
  seen.send('POKE')
  expect([seen.log.length, seen.log[0].number]).toEqual([LOG_LIMIT, 100])
})

test('only the events that are possible now are offered', () => {
  expect(findOffers(recorded().snapshot, {}).map(({ type }) => type)).toEqual(['POKE'])
})
