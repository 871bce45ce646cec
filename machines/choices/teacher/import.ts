import { assign, enqueueActions, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import {
  SET_NAME_LENGTH,
  type LastImport,
  type Preview,
  type QuestionSet,
  type SetList,
  type UndoneImport,
} from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import { addCorrections, type Corrections } from '../reading.ts'
import { nameKey } from '../rules/scores.ts'
import { newRequestKey } from './request-key.ts'
import {
  DEFAULT_SELECTION,
  findTicks,
  tickedQuestions,
  toMarks,
  type ImportedQuestion,
  type Mark,
  type Option,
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
  questions: ImportedQuestion[]
  target: { set: string } | { name: string }
  requestKey: string
}

export interface ImportHistory {
  lastImport: LastImport | null
  sets: QuestionSet[]
}

interface Context extends Status, PreviewRequest, ImportHistory {
  /** What a new set is to be called. */
  name: string
  preview: Preview | null
  selection: Selection
  /** Every tick that the teacher has changed in this file, oldest first, so that a correction does not undo it. */
  marks: Mark[]
  requestKey: string
}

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
  | { type: 'IMPORT' | 'ASK_TO_UNDO' | 'CONFIRM' | 'CANCEL' }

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
    /** Fetches the import that can be undone, and the sets. */
    findLastImport: toBeProvided<ImportHistory>('findLastImport'),
    /** Has the server take an import back. */
    undoImport: toBeProvided<UndoneImport, number>('undoImport'),
  },
  guards: {
    /** The server refused because a question has changed since the preview. */
    isOutOfDate: (_, failure: Failure) => failure.code === 'changedElsewhere',
    /** There is an import to undo. */
    hasLastImport: ({ context }) => context.lastImport !== null,
    /** The teacher has answered every doubt about how the file is read, and at least one question is ticked. */
    canImport: ({ context }) => !context.preview?.reading.doubt && tickedQuestions(context).length > 0,
  },
  actions: {
    /** Forgets the file and its ticks. */
    clearFile: assign({ ...NO_FILE, lastImport: null }),
    /** Remembers the import that can be undone. */
    setHistory: assign((_, history: ImportHistory) => history),
    /** Says how much of the import was taken back. */
    showUndone: assign((_, undone: UndoneImport) => ({ notice: { code: 'importUndone', ...undone } })),
    /** Starts afresh with the chosen file. */
    takeFile: assign((_, file: File) => ({ ...NO_STATUS, ...NO_FILE, file })),
    /** Remembers what the teacher has said about the file. */
    correct: assign(({ context }, change: Corrections) => ({
      ...NO_STATUS,
      corrections: addCorrections(context.corrections, change),
    })),
    /** Remembers which set the questions are for. The options were about the last set, so they are cleared. */
    chooseSet: assign(({ context: { selection } }, set: string) => ({
      ...NO_STATUS,
      set,
      selection: { ...selection, updateById: false, keepDuplicates: false, restoreDeleted: false },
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
  context: { ...NO_STATUS, ...NO_FILE, sets: [], lastImport: null, requestKey: '' },
  initial: 'empty',
  states: {
    empty: {
      description: 'No file has been chosen.',
      entry: 'clearFile',
      initial: 'checking',
      states: {
        checking: {
          description: 'Asks whether there is an import to undo.',
          invoke: {
            src: 'findLastImport',
            onDone: { actions: { type: 'setHistory', params: ({ event }) => event.output }, target: 'idle' },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        idle: {
          description: 'The teacher may choose a file, or undo the last import.',
          on: { ASK_TO_UNDO: { guard: 'hasLastImport', target: 'confirming' } },
        },
        confirming: {
          description: 'Asks before the last import is undone.',
          on: { CONFIRM: '#import.undoing', CANCEL: 'idle' },
        },
      },
      on: {
        READ: { actions: { type: 'takeFile', params: ({ event }) => event.file }, target: 'previewing' },
      },
    },
    undoing: {
      description: 'The server takes the last import back.',
      tags: 'busy',
      entry: 'clearStatus',
      invoke: {
        src: 'undoImport',
        input: ({ context }) => context.lastImport?.id ?? 0,
        onDone: { actions: { type: 'showUndone', params: ({ event }) => event.output }, target: 'empty' },
        onError: {
          actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          target: 'empty',
        },
      },
    },
    previewing: {
      description: 'The teacher sees how the file is read, and may correct it.',
      initial: 'reading',
      states: {
        reading: {
          description: 'The server reads the file, and stores nothing.',
          tags: 'busy',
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
          on: { IMPORT: { guard: 'canImport', target: '#import.importing' } },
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
          questions: tickedQuestions({ preview, selection, set }),
          target: set ? { set } : { name },
          requestKey,
        }),
        onDone: { actions: { type: 'showImported', params: ({ event }) => event.output }, target: 'empty' },
        onError: [
          {
            guard: { type: 'isOutOfDate', params: ({ event }) => readFailure(event.error) },
            actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
            target: 'previewing.reading',
          },
          {
            actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
            target: 'previewing.choosing',
          },
        ],
      },
    },
  },
})
