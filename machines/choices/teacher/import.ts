import { assertEvent, assign, enqueueActions, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Preview } from '../classroom.ts'
import type { Draft } from '../rules/question.ts'
import { DEFAULT_SELECTION, tickedQuestions, type Selection } from './selection.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

export type FilePreview = Preview & { fileName: string }

export interface ImportRequest {
  questions: Draft[]
  replaceAll: boolean
}

interface Context extends Status {
  preview: FilePreview | null
  selection: Selection
}

type ImportEvent =
  | { type: 'READ'; file: File }
  | { type: 'TOGGLE'; option: 'replaceAll' | 'updateById' }
  | { type: 'TICK'; index: number; isTicked: boolean }
  | { type: 'IMPORT' }

export const importMachine = setup({
  types: { context: {} as Context, events: {} as ImportEvent, tags: {} as 'busy' },
  actors: {
    /** Has the server read the questions in a file, without storing them. */
    previewFile: toBeProvided<FilePreview, File>('previewFile'),
    /** Has the server store the ticked questions. */
    importQuestions: toBeProvided<number, ImportRequest>('importQuestions'),
  },
  guards: {
    /** At least one question is ticked. */
    hasTicks: ({ context }) => tickedQuestions(context.preview, context.selection).length > 0,
  },
  actions: {
    /** Forgets the file and its ticks. */
    clearPreview: assign({ preview: null, selection: DEFAULT_SELECTION }),
    /** Shows the questions that were found in the file. */
    showPreview: assign((_, preview: FilePreview) => ({ preview, notice: { code: 'fileRead' } })),
    /** Switches one of the import’s options on or off. */
    toggleOption: assign(({ context: { selection }, event }) => {
      assertEvent(event, 'TOGGLE')
      return { selection: { ...selection, [event.option]: !selection[event.option] } }
    }),
    /** Ticks or unticks one question. */
    tickQuestion: assign(({ context: { selection }, event }) => {
      assertEvent(event, 'TICK')
      return { selection: { ...selection, ticks: { ...selection.ticks, [event.index]: event.isTicked } } }
    }),
    /** Says how many questions were imported. */
    showImported: assign((_, count: number) => ({ notice: { code: 'questionsImported', count } })),
    /** Shows why the request failed, and tells the parent chart if the login has run out. */
    showFailure: enqueueActions((args) => showFailure(args)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
  },
}).createMachine({
  id: 'import',
  description: 'Imports questions from a file, after showing what was read.',
  context: { ...NO_STATUS, preview: null, selection: DEFAULT_SELECTION },
  initial: 'empty',
  states: {
    empty: { description: 'No file has been chosen.', entry: 'clearPreview', on: { READ: 'reading' } },
    reading: {
      description: 'The server reads the file, and stores nothing.',
      tags: 'busy',
      entry: ['clearStatus', 'clearPreview'],
      invoke: {
        src: 'previewFile',
        input({ event }) {
          assertEvent(event, 'READ')
          return event.file
        },
        onDone: {
          actions: { type: 'showPreview', params: ({ event }) => event.output },
          target: 'previewing',
        },
        onError: { actions: 'showFailure', target: 'empty' },
      },
    },
    previewing: {
      description: 'The file’s questions are on screen.',
      initial: 'choosing',
      states: {
        choosing: {
          description: 'The teacher ticks the questions to import.',
          on: { READ: '#import.reading', IMPORT: { guard: 'hasTicks', target: 'importing' } },
        },
        importing: {
          description: 'The server stores the ticked questions.',
          tags: 'busy',
          entry: 'clearStatus',
          invoke: {
            src: 'importQuestions',
            input: ({ context: { preview, selection } }) => ({
              questions: tickedQuestions(preview, selection),
              replaceAll: selection.replaceAll,
            }),
            onDone: {
              actions: { type: 'showImported', params: ({ event }) => event.output },
              target: '#import.empty',
            },
            onError: { actions: 'showFailure', target: 'choosing' },
          },
        },
      },
      on: { TOGGLE: { actions: 'toggleOption' }, TICK: { actions: 'tickQuestion' } },
    },
  },
})
