import { assign, fromPromise, setup } from 'xstate'
import { reasonOf } from '../core/errors.ts'

/** Each task resolves to a sentence for the player. */
const unprovided = (): Promise<string> => Promise.reject(new Error('No storage was provided.'))

export type StatisticsEvent = { type: 'RESET' } | { type: 'CONFIRM' } | { type: 'CANCEL' }

const chart = setup({
  types: {
    context: {} as { message: string },
    events: {} as StatisticsEvent,
  },
  actors: { reset: fromPromise(unprovided) },
  actions: { say: assign((_, message: string) => ({ message })) },
})

/** What the Statistics dialog is doing. */
export const statisticsMachine = chart.createMachine({
  id: 'statistics',
  context: { message: '' },
  initial: 'idle',
  states: {
    idle: {
      initial: 'quiet',
      states: { quiet: {}, done: {}, failed: {} },
      on: { RESET: 'confirming' },
    },
    confirming: { on: { CONFIRM: 'resetting', CANCEL: 'idle' } },
    resetting: {
      invoke: {
        src: 'reset',
        onDone: { target: 'idle.done', actions: { type: 'say', params: ({ event }) => event.output } },
        onError: {
          target: 'idle.failed',
          actions: { type: 'say', params: ({ event }) => reasonOf(event.error) },
        },
      },
    },
  },
})
