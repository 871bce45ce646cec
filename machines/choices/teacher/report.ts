import { assign, enqueueActions, raise, setup, stateIn } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Report } from '../classroom.ts'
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
    fetchReport: toBeProvided<Report, string>('fetchReport'),
    exportReport: toBeProvided<Export, string>('exportReport'),
    clearScores: toBeProvided<void>('clearScores'),
  },
  guards: { isIdle: stateIn({ request: 'idle' }) },
  actions: {
    setClass: assign((_, className: string) => ({ className })),
    setReport: assign(({ context }, report: Report) => ({
      report,
      classNames: context.className ? context.classNames : listClasses(report),
    })),
    startClearing: raise({ type: 'CLEAR' }),
    showCleared: assign({ notice: { code: 'scoresCleared' } }),
    showExported: assign((_, saved: Export) => ({ notice: { code: 'exported', ...saved } })),
    showFailure: enqueueActions((args) => showFailure(args)),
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
            onError: { actions: 'showFailure', target: 'idle' },
          },
        },
        idle: {
          description: 'The latest report is on screen.',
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
            onError: { actions: 'showFailure', target: 'idle' },
          },
        },
        clearing: {
          description: 'Erases everyone’s best score.',
          tags: 'busy',
          invoke: {
            src: 'clearScores',
            onDone: { actions: 'showCleared', target: 'loading' },
            onError: { actions: 'showFailure', target: 'idle' },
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
