import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { TaskFailure } from './problems.ts'

export interface ImportCounts {
  results: number
  saves: number
  /** The fields of the person's profile and preferences that were taken from the backup. */
  applied: number
  /** Those that were not, because this browser has a newer value. */
  outdated: number
}

export type TaskReport =
  { code: 'exported'; fileName: string } | ({ code: 'imported' } & ImportCounts) | { code: 'reset' }

export interface ImportInput {
  game: string
  file: Blob
  onProgress: (share: number) => void
}

interface Context {
  /** The id of the game whose statistics are shown. */
  game: string
  /** How much of an import is done, from 0 to 1. */
  share?: number
  report?: TaskReport
  failure?: TaskFailure
}

type StatisticsEvent =
  | { type: 'EXPORT' | 'RESET' | 'CONFIRM' | 'CANCEL' }
  | { type: 'IMPORT'; file: Blob }
  | { type: 'PROGRESS'; share: number }

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as StatisticsEvent,
    input: {} as { game: string },
    tags: {} as 'working',
  },
  actors: {
    /** Saves everything that is stored as a backup file. */
    exportBackup: toBeProvided<TaskReport>('exportBackup'),
    /** Checks a backup file, and adds what it holds to what is stored. */
    importBackup: toBeProvided<TaskReport, ImportInput>('importBackup'),
    /** Erases the open game’s results. */
    resetResults: toBeProvided<TaskReport, { game: string }>('resetResults'),
  },
  actions: {
    /** Remembers how much of the import is done. */
    setShare: assign((_, share: number | undefined) => ({ share })),
    /** Remembers what the task did. */
    setReport: assign((_, report: TaskReport) => ({ report })),
    /** Remembers which task failed, and why. */
    setFailure: assign((_, failure: TaskFailure) => ({ failure })),
    /** Forgets how the last task went. */
    clearOutcome: assign({ share: undefined, report: undefined, failure: undefined }),
  },
})

/** What the Statistics dialog is doing. One task runs at a time. */
export const statisticsMachine = chart.createMachine({
  id: 'statistics',
  description: 'Exports, imports or resets what is stored, one task at a time.',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: {
      description: 'Shows the figures, and how the last task ended.',
      exit: 'clearOutcome',
      on: { EXPORT: 'exporting', IMPORT: 'importing', RESET: 'confirming' },
    },
    exporting: {
      description: 'Writes everything that is stored to a backup file.',
      tags: 'working',
      invoke: {
        src: 'exportBackup',
        onDone: { target: 'idle', actions: { type: 'setReport', params: ({ event }) => event.output } },
        onError: {
          target: 'idle',
          actions: { type: 'setFailure', params: ({ event }) => ({ task: 'export', error: event.error }) },
        },
      },
    },
    importing: {
      description: 'Checks a backup file, and merges it with what is stored.',
      tags: 'working',
      invoke: {
        src: 'importBackup',
        input({ context, event, self }) {
          assertEvent(event, 'IMPORT')
          const onProgress = (share: number): void => self.send({ type: 'PROGRESS', share })
          return { game: context.game, file: event.file, onProgress }
        },
        onDone: { target: 'idle', actions: { type: 'setReport', params: ({ event }) => event.output } },
        onError: {
          target: 'idle',
          actions: { type: 'setFailure', params: ({ event }) => ({ task: 'import', error: event.error }) },
        },
      },
      on: { PROGRESS: { actions: { type: 'setShare', params: ({ event }) => event.share } } },
    },
    confirming: {
      description: 'Asks before erasing results.',
      on: { CONFIRM: 'resetting', CANCEL: 'idle' },
    },
    resetting: {
      description: 'Erases the results of the open game.',
      tags: 'working',
      invoke: {
        src: 'resetResults',
        input: ({ context }) => ({ game: context.game }),
        onDone: { target: 'idle', actions: { type: 'setReport', params: ({ event }) => event.output } },
        onError: {
          target: 'idle',
          actions: { type: 'setFailure', params: ({ event }) => ({ task: 'reset', error: event.error }) },
        },
      },
    },
  },
})

export type StatisticsActor = ActorRefFrom<typeof statisticsMachine>
