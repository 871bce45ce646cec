import { assign, fromCallback, setup, type SnapshotFrom } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Analysis, AnalysisRequest } from '../opponent/analysis.ts'

type Position = Pick<AnalysisRequest, 'board' | 'moves'>

interface Context extends Position {
  /** The deepest answer so far. */
  analysis: Analysis | null
}

type AnalystEvent = { type: 'STOP' | 'RESUME' | 'PAGE_HIDDEN' } | ({ type: 'STUDY' } & Position)

/** Studies the position that a review shows. */
export const analystMachine = setup({
  types: { context: {} as Context, input: {} as Position, events: {} as AnalystEvent },
  actors: {
    /** Reports when the tab is hidden. */
    visibility: fromCallback(() => undefined),
    /** Has an engine find the best moves, looking at least this far ahead. */
    analyse: toBeProvided<Analysis, AnalysisRequest>('analyse'),
  },
  guards: {
    /** The position is not the one that is being studied. */
    isNewPosition: ({ context }, { moves }: Position) => moves.join() !== context.moves.join(),
    /** Looking further ahead would change nothing. */
    isFinal: ({ context }) => context.analysis?.isFinal ?? false,
  },
  actions: {
    /** Turns to another position, and forgets the best moves of the last. */
    setPosition: assign((_, { board, moves }: Position) => ({ board, moves, analysis: null })),
    /** Replaces the best moves with those of a deeper search. */
    setAnalysis: assign((_, analysis: Analysis) => ({ analysis })),
  },
  delays: { settlingTime: 120 },
}).createMachine({
  id: 'analyst',
  description: 'Finds the three best moves of a position, ever deeper until it is stopped.',
  context: ({ input }) => ({ ...input, analysis: null }),
  // A forgotten tab must not drain a battery.
  invoke: { id: 'visibility', src: 'visibility' },
  initial: 'settling',
  states: {
    settling: {
      description: 'Waits a moment, so that stepping quickly through a game starts no search.',
      tags: 'working',
      after: { settlingTime: 'deepening' },
      on: { STOP: 'stopped', PAGE_HIDDEN: 'stopped' },
    },
    deepening: {
      description: 'An engine looks further ahead than it did last time.',
      tags: 'working',
      always: { guard: 'isFinal', target: 'complete' },
      invoke: {
        src: 'analyse',
        input: ({ context: { board, moves, analysis } }) => ({
          board,
          moves,
          depth: (analysis?.depth ?? 0) + 1,
        }),
        onDone: {
          actions: { type: 'setAnalysis', params: ({ event }) => event.output },
          target: 'deepening',
          reenter: true,
        },
        onError: 'failed',
      },
      on: { STOP: 'stopped', PAGE_HIDDEN: 'stopped' },
    },
    stopped: {
      description: 'The search has been stopped, and its last answer stands.',
      on: { RESUME: 'deepening' },
    },
    failed: { description: 'The engine broke. Its last answer stands.', on: { RESUME: 'deepening' } },
    complete: { description: 'There is nothing more to find.' },
  },
  on: {
    STUDY: {
      guard: { type: 'isNewPosition', params: ({ event }) => event },
      actions: { type: 'setPosition', params: ({ event }) => event },
      target: '.settling',
    },
  },
})

export type AnalystSnapshot = SnapshotFrom<typeof analystMachine>
