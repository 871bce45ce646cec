import { assign, fromPromise, setup } from 'xstate'
import { errorMessage } from '#machines/core/errors.ts'

export type Task = { type: 'CONFIRM' } | { type: 'EXPORT' } | { type: 'IMPORT'; file: Blob }

export type StatisticsEvent =
  Task | { type: 'RESET' } | { type: 'CANCEL' } | { type: 'PROGRESS'; share: number }

/** What the Statistics dialog is doing. One task runs at a time, and ends in a sentence for the player. */
export const statisticsMachine = setup({
  types: {
    context: {} as { message: string; share?: number },
    events: {} as StatisticsEvent,
  },
  actors: {
    task: fromPromise<string, Task>(() => Promise.reject(new Error('No storage was provided.'))),
  },
  actions: {
    say: assign((_, message: string) => ({ message, share: undefined })),
    advance: assign((_, share: number) => ({ share })),
  },
}).createMachine({
  id: 'statistics',
  context: { message: '' },
  initial: 'idle',
  states: {
    idle: {
      initial: 'quiet',
      states: { quiet: {}, done: {}, failed: {} },
      on: { RESET: 'confirming', EXPORT: 'working', IMPORT: 'working' },
    },
    confirming: { on: { CONFIRM: 'working', CANCEL: 'idle' } },
    working: {
      invoke: {
        src: 'task',
        input: ({ event }) => event as Task,
        onDone: { target: 'idle.done', actions: { type: 'say', params: ({ event }) => event.output } },
        onError: {
          target: 'idle.failed',
          actions: { type: 'say', params: ({ event }) => errorMessage(event.error) },
        },
      },
      on: { PROGRESS: { actions: { type: 'advance', params: ({ event }) => event.share } } },
    },
  },
})
