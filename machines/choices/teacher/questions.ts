import { assertEvent, assign, enqueueActions, raise, sendParent, setup, stateIn } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { QuestionSet } from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import type { StoredQuestion } from '../rules/question.ts'
import { questionFormMachine, type QuestionVersion } from './question-form.ts'
import { EXPIRED, NO_STATUS, showFailure, type Export, type Status } from './status.ts'

export interface QuestionList {
  questions: StoredQuestion[]
  sets: QuestionSet[]
}

interface Context extends Status {
  /** The newest is first, so that a teacher sees what has just been added. The list is null until it loads. */
  questions: StoredQuestion[] | null
  sets: QuestionSet[]
  /** The id of the set that is shown, or the empty string for every set. */
  set: string
  /** The question that the open dialog is about. */
  selected: StoredQuestion | null
}

type QuestionsEvent =
  | { type: 'ADD' | 'CONFIRM' | 'CANCEL' | 'EXPORT' | 'ASK_TO_RESTORE' | 'RESTORE' | 'RELOAD' }
  | { type: 'EDIT' | 'ASK_TO_DELETE'; question: StoredQuestion }
  | { type: 'CHOOSE_SET'; set: string }
  | { type: 'SAVED'; id: string }
  | ({ type: 'DELETE' } & QuestionVersion)
  | typeof EXPIRED

export const questionsMachine = setup({
  types: {
    context: {} as Context,
    events: {} as QuestionsEvent,
    children: {} as { form: 'form' },
    tags: {} as 'busy',
  },
  actors: {
    /** Runs the form that adds or edits a question. */
    form: questionFormMachine,
    /** Fetches the classroom’s questions and their sets. */
    listQuestions: toBeProvided<QuestionList>('listQuestions'),
    /** Has the server delete a question. */
    deleteQuestion: toBeProvided<{ id: string }, QuestionVersion>('deleteQuestion'),
    /** Has the server bring back the built-in questions. */
    restoreQuestions: toBeProvided<number>('restoreQuestions'),
    /** Saves the questions of one set, or of all, as a file. */
    exportQuestions: toBeProvided<Export, string>('exportQuestions'),
  },
  guards: {
    /** No request to the server is under way. */
    isIdle: stateIn({ request: 'idle' }),
  },
  actions: {
    /** Remembers which question is being edited or deleted. */
    select: assign((_, selected: StoredQuestion | null) => ({ selected })),
    /** Starts the deletion that the teacher has confirmed. */
    startDeleting: raise(({ context: { selected } }) => ({
      type: 'DELETE' as const,
      id: selected?.id ?? '',
      version: selected?.version ?? '',
    })),
    /** Starts the restoring that the teacher has confirmed. */
    startRestoring: raise({ type: 'RESTORE' }),
    /** Asks for the questions again, as someone else’s edit may be why the form was given up. */
    reload: raise({ type: 'RELOAD' }),
    /** Remembers the questions, newest first. */
    setQuestions: assign((_, { questions, sets }: QuestionList) => ({
      questions: questions.toReversed(),
      sets,
    })),
    /** Remembers which set to show. */
    chooseSet: assign((_, set: string) => ({ set })),
    /** Says that the question was saved. */
    showSaved: assign((_, id: string) => ({ notice: { code: 'questionSaved', id }, failure: null })),
    /** Says that the question was deleted. */
    showDeleted: assign((_, id: string) => ({ notice: { code: 'questionDeleted', id } })),
    /** Says how many questions were brought back. */
    showRestored: assign((_, count: number) => ({ notice: { code: 'questionsRestored', count } })),
    /** Says which file was saved. */
    showExported: assign((_, saved: Export) => ({ notice: { code: 'exported', ...saved } })),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
    /** Sends EXPIRED to the parent chart, as the login has run out. */
    reportExpiry: sendParent(EXPIRED),
  },
}).createMachine({
  id: 'questions',
  description: 'Lists, edits, deletes, exports and restores questions.',
  context: { ...NO_STATUS, questions: null, sets: [], set: '', selected: null },
  type: 'parallel',
  states: {
    request: {
      description: 'What the page is asking of the server.',
      initial: 'loading',
      states: {
        loading: {
          description: 'Fetches the questions.',
          tags: 'busy',
          invoke: {
            src: 'listQuestions',
            onDone: {
              actions: { type: 'setQuestions', params: ({ event }) => event.output },
              target: 'idle',
            },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        idle: {
          description: 'No request is under way.',
          exit: 'clearStatus',
          on: { DELETE: 'deleting', RESTORE: 'restoring', EXPORT: 'exporting', RELOAD: 'loading' },
        },
        deleting: {
          description: 'Deletes one question.',
          tags: 'busy',
          invoke: {
            src: 'deleteQuestion',
            input({ event }) {
              assertEvent(event, 'DELETE')
              return { id: event.id, version: event.version }
            },
            onDone: {
              actions: { type: 'showDeleted', params: ({ event }) => event.output.id },
              target: 'loading',
            },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'loading',
            },
          },
        },
        restoring: {
          description: 'Puts back the built-in questions that are missing.',
          tags: 'busy',
          invoke: {
            src: 'restoreQuestions',
            onDone: {
              actions: { type: 'showRestored', params: ({ event }) => event.output },
              target: 'loading',
            },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        exporting: {
          description: 'Saves the questions as a spreadsheet.',
          tags: 'busy',
          invoke: {
            src: 'exportQuestions',
            input: ({ context }) => context.set,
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
      },
      on: { SAVED: { actions: { type: 'showSaved', params: ({ event }) => event.id }, target: '.loading' } },
    },
    dialog: {
      description: 'The dialog that covers the page.',
      initial: 'closed',
      states: {
        closed: {
          description: 'No dialog is open.',
          on: {
            ADD: { actions: { type: 'select', params: null }, target: 'editing' },
            EDIT: { actions: { type: 'select', params: ({ event }) => event.question }, target: 'editing' },
            ASK_TO_DELETE: {
              actions: { type: 'select', params: ({ event }) => event.question },
              target: 'confirming',
            },
            ASK_TO_RESTORE: 'confirmingRestore',
          },
        },
        editing: {
          description: 'The question form is open.',
          invoke: { id: 'form', src: 'form', input: ({ context }) => ({ original: context.selected }) },
          on: { SAVED: 'closed', CANCEL: { actions: 'reload', target: 'closed' } },
        },
        confirming: {
          description: 'Asks before a question is deleted.',
          on: { CONFIRM: { guard: 'isIdle', actions: 'startDeleting', target: 'closed' }, CANCEL: 'closed' },
        },
        confirmingRestore: {
          description: 'Asks before deleted built-in questions are brought back.',
          on: { CONFIRM: { guard: 'isIdle', actions: 'startRestoring', target: 'closed' }, CANCEL: 'closed' },
        },
      },
    },
  },
  on: {
    CHOOSE_SET: { actions: { type: 'chooseSet', params: ({ event }) => event.set } },
    EXPIRED: { actions: 'reportExpiry' },
  },
})
