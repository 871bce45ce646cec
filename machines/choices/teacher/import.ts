import { and, assign, enqueueActions, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { SET_NAME_LENGTH, type Preview, type QuestionSet, type SetList } from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import { addCorrections, type Corrections } from '../reading.ts'
import type { Draft } from '../rules/question.ts'
import { nameKey } from '../rules/scores.ts'
import { newRequestKey } from './request-key.ts'
import {
  DEFAULT_SELECTION,
  findTicks,
  tickedQuestions,
  toMarks,
  type Mark,
  type Selection,
} from './selection.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

export interface PreviewRequest {
  file: File | null
  corrections: Corrections
  /** The id of the set that the questions are for, or the empty string for a new set. */
  set: string
}

export interface ImportRequest {
  questions: Draft[]
  target: { set: string } | { name: string }
  requestKey: string
}

interface Context extends Status, PreviewRequest {
  sets: QuestionSet[]
  /** What a new set is to be called. */
  name: string
  preview: Preview | null
  selection: Selection
  /** Every tick that the teacher has changed in this file, oldest first, so that a correction does not undo it. */
  marks: Mark[]
  requestKey: string
}

type Option = 'keepDuplicates' | 'updateById'

interface Tick {
  index: number
  isTicked: boolean
}

type ImportEvent =
  | { type: 'READ'; file: File }
  | { type: 'CORRECT'; change: Corrections }
  | { type: 'CHOOSE_SET'; set: string }
  | { type: 'NAME'; name: string }
  | { type: 'TOGGLE'; option: Option }
  | ({ type: 'TICK' } & Tick)
  | { type: 'IMPORT' }

const NO_FILE = {
  file: null,
  corrections: {},
  set: '',
  name: '',
  preview: null,
  selection: DEFAULT_SELECTION,
  marks: [],
}

/** The file's name without its extension, and with a number if a set has that name already. */
function suggestName(fileName: string, sets: QuestionSet[]): string {
  const stem = fileName.replace(/(?<=.)\.\w+$/, '').slice(0, SET_NAME_LENGTH - 5)
  let name = stem
  for (let number = 2; sets.some((set) => nameKey(set.name) === nameKey(name)); number++)
    name = `${stem} ${number}`
  return name
}

export const importMachine = setup({
  types: { context: {} as Context, events: {} as ImportEvent, tags: {} as 'busy' },
  actors: {
    /** Has the server read the questions in a file, without storing them, and list the sets. */
    previewFile: toBeProvided<Preview & Pick<SetList, 'sets'>, PreviewRequest>('previewFile'),
    /** Has the server store the ticked questions. */
    importQuestions: toBeProvided<number, ImportRequest>('importQuestions'),
  },
  guards: {
    /** The teacher has answered every doubt about how the file is read. */
    isSettled: ({ context }) => !context.preview?.reading.doubt,
    /** At least one question is ticked. */
    hasTicks: ({ context }) => tickedQuestions(context.preview, context.selection).length > 0,
  },
  actions: {
    /** Forgets the file and its ticks. */
    clearFile: assign(NO_FILE),
    /** Starts afresh with the chosen file. */
    takeFile: assign((_, file: File) => ({ ...NO_FILE, file })),
    /** Remembers what the teacher has said about the file. */
    correct: assign(({ context }, change: Corrections) => ({
      corrections: addCorrections(context.corrections, change),
    })),
    /** Remembers which set the questions are for. Ticks that would replace questions in the last set are cleared. */
    chooseSet: assign(({ context: { selection, marks } }, set: string) => ({
      set,
      selection: { ...selection, updateById: false },
      marks: marks.filter(({ isTicked, question }) => !isTicked || question.duplicate !== 'id'),
    })),
    /** Remembers the name for a new set. */
    setName: assign((_, name: string) => ({ name })),
    /** Shows the questions that were found in the file, ticked as the teacher left them. */
    showPreview: assign(({ context }, { sets, ...preview }: Preview & Pick<SetList, 'sets'>) => ({
      preview,
      sets,
      name: context.name || suggestName(context.file?.name ?? '', sets),
      selection: {
        ...context.selection,
        ticks: findTicks(preview, context.marks, context.corrections.sheet),
      },
      requestKey: newRequestKey(),
      notice: { code: 'fileRead' },
    })),
    /** Takes away the questions of the last reading, which no longer show what the teacher asked for. */
    dropQuestions: assign({
      preview: ({ context: { preview } }) =>
        preview && { ...preview, questions: [], skipped: [], warningCodes: [] },
    }),
    /** Switches one of the import’s options on or off. */
    toggleOption: assign(({ context: { selection } }, option: Option) => ({
      selection: { ...selection, [option]: !selection[option] },
    })),
    /** Ticks or unticks one question. */
    tickQuestion: assign(
      ({ context: { selection, marks, preview, corrections } }, { index, isTicked }: Tick) => {
        return {
          selection: { ...selection, ticks: { ...selection.ticks, [index]: isTicked } },
          marks: [...marks, ...toMarks(preview, index, isTicked, corrections.sheet)],
        }
      },
    ),
    /** Says how many questions were imported. */
    showImported: assign((_, count: number) => ({ notice: { code: 'questionsImported', count } })),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
  },
}).createMachine({
  id: 'import',
  description: 'Imports questions from a file, after showing how it was read.',
  context: { ...NO_STATUS, ...NO_FILE, sets: [], requestKey: '' },
  initial: 'empty',
  states: {
    empty: {
      description: 'No file has been chosen.',
      entry: 'clearFile',
      on: {
        READ: { actions: { type: 'takeFile', params: ({ event }) => event.file }, target: 'previewing' },
      },
    },
    previewing: {
      description: 'The teacher sees how the file is read, and may correct it.',
      initial: 'reading',
      states: {
        reading: {
          description: 'The server reads the file, and stores nothing.',
          tags: 'busy',
          entry: 'clearStatus',
          invoke: {
            src: 'previewFile',
            input: ({ context: { file, corrections, set } }) => ({ file, corrections, set }),
            onDone: {
              actions: { type: 'showPreview', params: ({ event }) => event.output },
              target: 'choosing',
            },
            onError: {
              actions: [
                'dropQuestions',
                { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              ],
              target: 'choosing',
            },
          },
        },
        choosing: {
          description: 'The teacher answers any doubts, and ticks the questions to import.',
          on: { IMPORT: { guard: and(['isSettled', 'hasTicks']), target: '#import.importing' } },
        },
      },
      on: {
        READ: { actions: { type: 'takeFile', params: ({ event }) => event.file }, target: '.reading' },
        CORRECT: { actions: { type: 'correct', params: ({ event }) => event.change }, target: '.reading' },
        CHOOSE_SET: { actions: { type: 'chooseSet', params: ({ event }) => event.set }, target: '.reading' },
        NAME: { actions: { type: 'setName', params: ({ event }) => event.name } },
        TOGGLE: { actions: { type: 'toggleOption', params: ({ event }) => event.option } },
        TICK: { actions: { type: 'tickQuestion', params: ({ event }) => event } },
      },
    },
    importing: {
      description: 'The server stores the ticked questions.',
      tags: 'busy',
      entry: 'clearStatus',
      invoke: {
        src: 'importQuestions',
        input: ({ context: { preview, selection, set, name, requestKey } }) => ({
          questions: tickedQuestions(preview, selection),
          target: set ? { set } : { name },
          requestKey,
        }),
        onDone: { actions: { type: 'showImported', params: ({ event }) => event.output }, target: 'empty' },
        onError: {
          actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          target: 'previewing.choosing',
        },
      },
    },
  },
})
