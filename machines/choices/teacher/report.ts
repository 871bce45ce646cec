import { assign, enqueueActions, raise, setup, stateIn } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Report } from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import { NO_STATUS, showFailure, type Export, type Status } from './status.ts'

interface Context extends Status {
  report: Report | null
  /** The class that the report is about, or the empty string for every class. */
  className: string
  /** The classes to choose from, which come from the report on every class. */
  classNames: string[]
}

type ReportEvent =
  | { type: 'CHOOSE_CLASS'; className: string }
  | { type: 'REFRESH' | 'EXPORT' | 'ASK_TO_CLEAR' | 'CONFIRM' | 'CANCEL' | 'CLEAR' }

const listClasses = ({ pupils }: Report): string[] => [
  ...new Set(pupils.map(({ className }) => className).filter(Boolean)),
]

export const reportMachine = setup({
  types: { context: {} as Context, events: {} as ReportEvent, tags: {} as 'busy' },
  actors: {
    /** Fetches the results by topic, question and pupil. */
    fetchReport: toBeProvided<Report, string>('fetchReport'),
    /** Saves the results as a file. */
    exportReport: toBeProvided<Export, string>('exportReport'),
    /** Has the server clear the top ten. */
    clearScores: toBeProvided<void>('clearScores'),
  },
  delays: { refreshDelay: 10_000 },
  guards: {
    /** No request to the server is under way. */
    isIdle: stateIn({ request: 'idle' }),
  },
  actions: {
    /** Remembers which class to report on, and takes the last one’s figures off the screen. */
    setClass: assign((_, className: string) => ({ ...NO_STATUS, className, report: null })),
    /** Remembers the report, and the classes that it covers. */
    setReport: assign(({ context }, report: Report) => ({
      report,
      failure: null,
      classNames: context.className ? context.classNames : listClasses(report),
    })),
    /** Starts the clearing that the teacher has confirmed. */
    startClearing: raise({ type: 'CLEAR' }),
    /** Says that the scores were cleared. */
    showCleared: assign({ notice: { code: 'scoresCleared' } }),
    /** Says which file was saved. */
    showExported: assign((_, saved: Export) => ({ notice: { code: 'exported', ...saved } })),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
  },
}).createMachine({
  id: 'report',
  description: 'Shows and exports the pupils’ accuracy, and clears the top ten.',
  context: { ...NO_STATUS, report: null, className: '', classNames: [] },
  type: 'parallel',
  states: {
    request: {
      description: 'What the page is asking of the server.',
      initial: 'loading',
      states: {
        loading: {
          description: 'Fetches the report for the chosen class.',
          tags: 'busy',
          invoke: {
            src: 'fetchReport',
            input: ({ context }) => context.className,
            onDone: { actions: { type: 'setReport', params: ({ event }) => event.output }, target: 'idle' },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        idle: {
          description: 'The latest report is on screen, and is kept up to date.',
          initial: 'waiting',
          states: {
            waiting: { description: 'Waits for the next refresh.', after: { refreshDelay: 'refreshing' } },
            refreshing: {
              description: 'Fetches the report again, without holding up the teacher.',
              invoke: {
                src: 'fetchReport',
                input: ({ context }) => context.className,
                onDone: {
                  actions: { type: 'setReport', params: ({ event }) => event.output },
                  target: 'waiting',
                },
                onError: {
                  actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
                  target: 'waiting',
                },
              },
            },
          },
          exit: 'clearStatus',
          on: { REFRESH: 'loading', EXPORT: 'exporting', CLEAR: 'clearing' },
        },
        exporting: {
          description: 'Saves the report as a spreadsheet.',
          tags: 'busy',
          invoke: {
            src: 'exportReport',
            input: ({ context }) => context.className,
            onDone: {
              actions: { type: 'showExported', params: ({ event }) => event.output },
              target: 'idle',
            },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        clearing: {
          description: 'Erases everyone’s best score.',
          tags: 'busy',
          invoke: {
            src: 'clearScores',
            onDone: { actions: 'showCleared', target: 'loading' },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
      },
      on: {
        CHOOSE_CLASS: {
          actions: { type: 'setClass', params: ({ event }) => event.className },
          target: '.loading',
        },
      },
    },
    dialog: {
      description: 'The dialog that covers the report.',
      initial: 'closed',
      states: {
        closed: { description: 'No dialog is open.', on: { ASK_TO_CLEAR: 'confirming' } },
        confirming: {
          description: 'Asks before the top ten is cleared.',
          on: { CONFIRM: { guard: 'isIdle', actions: 'startClearing', target: 'closed' }, CANCEL: 'closed' },
        },
      },
    },
  },
})
