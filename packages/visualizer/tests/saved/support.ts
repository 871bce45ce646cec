import { assign, createActor, fromPromise, setup } from 'xstate'
import { createRecorder } from '../../src/recorder/recorder.ts'
import { writeRecording } from '../../src/saved/write.ts'
import { runtimeSources } from '../../src/source/runtime.ts'
import { preview } from '../../src/values/values.ts'

/** It merges each event's `fields` into its context. */
const store = setup({}).createMachine({
  id: 'store',
  on: { SET: { actions: assign(({ event }) => event.fields) } },
})

export const save = (recorder, options = {}) =>
  writeRecording(recorder, { sourcesOf: runtimeSources, ...options })

export function record(events, machine = store) {
  const recorder = createRecorder()
  const actor = createActor(machine, { inspect: recorder.inspect })
  actor.subscribe({ error: () => undefined })
  actor.start()
  for (const event of events) actor.send(event)
  return recorder
}

export const set = (fields) => ({ type: 'SET', fields })

export const locate = (value) => ({ path: 'context', value, snapshot: {}, guide: {} })
export const show = (value) => preview(locate(value), 2000)

/** The machine in version-1.json, where it was sent PAY for 0, PAY for 5 and BREAK. */
export const shop = setup({
  guards: { isEnough: ({ event }) => event.amount > 0 },
  actors: { charge: fromPromise(() => new Promise(() => undefined)) },
}).createMachine({
  id: 'shop',
  context: { apiKey: 'key-for-tests', paid: 0n },
  initial: 'browsing',
  states: {
    browsing: {
      on: {
        PAY: {
          guard: 'isEnough',
          target: 'paying',
          actions: assign({ paid: ({ event }) => BigInt(event.amount) }),
        },
      },
    },
    paying: { invoke: { src: 'charge', input: { cart: new Set(['tea']) } } },
  },
  on: {
    BREAK: {
      actions: assign(() => {
        const error = new TypeError('The till broke', { cause: 'no power' })
        throw Object.assign(error, { stack: 'TypeError: The till broke\n    at till (shop.ts:1:1)' })
      }),
    },
  },
})
export const SHOPPING = [{ type: 'PAY', amount: 0 }, { type: 'PAY', amount: 5 }, { type: 'BREAK' }]
