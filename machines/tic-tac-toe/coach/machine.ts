import { assign, setup, type SnapshotFrom } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { createMoveRequest, type MoveRequest, type Round } from '../round.ts'
import type { Hint } from './types.ts'

interface Context {
  /** The round that the coach was last asked about. */
  round: Round
  hint: Hint | null
}

type CoachEvent = { type: 'HINT'; round: Round } | { type: 'TURN_OVER' }

/** Gives hints. It is apart from the main chart because advice never changes whose turn it is. */
export const coachMachine = setup({
  types: { context: {} as Context, input: {} as Round, events: {} as CoachEvent },
  actors: {
    /** Has an engine find a good move, and the reason for it. */
    findHint: toBeProvided<Hint, MoveRequest>('findHint'),
  },
  actions: {
    /** Remembers the round to advise on. */
    setRound: assign((_, round: Round) => ({ round })),
    /** Remembers the hint to show, or forgets it. */
    setHint: assign((_, hint: Hint | null) => ({ hint })),
  },
  delays: { analysisLimit: 15_000 },
}).createMachine({
  id: 'coach',
  description: 'Gives a hint during a round.',
  context: ({ input }) => ({ round: input, hint: null }),
  initial: 'idle',
  states: {
    idle: {
      description: 'Nobody has asked for advice.',
      entry: { type: 'setHint', params: null },
      on: {
        HINT: { actions: { type: 'setRound', params: ({ event }) => event.round }, target: 'hinting' },
      },
    },
    hinting: {
      description: 'Advises on the next move, until it is made or Hint is pressed again.',
      initial: 'analysing',
      states: {
        analysing: {
          description: 'An engine weighs the free squares.',
          invoke: {
            src: 'findHint',
            input: ({ context }) => createMoveRequest(context.round),
            onDone: { actions: { type: 'setHint', params: ({ event }) => event.output }, target: 'ready' },
            onError: 'failed',
          },
          after: { analysisLimit: 'failed' },
        },
        ready: { description: 'The hint is on the board.' },
        failed: {
          description: 'The engine broke or never answered, and Hint asks it again.',
          on: { HINT: 'analysing' },
        },
      },
      on: { HINT: 'idle', TURN_OVER: 'idle' },
    },
  },
})

export type CoachSnapshot = SnapshotFrom<typeof coachMachine>
