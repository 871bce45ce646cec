import { assertEvent, assign, enqueueActions, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { readFailure, type Failure } from '../failure.ts'
import type { Draft, Question, StoredQuestion } from '../rules/question.ts'
import { newRequestKey } from './request-key.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

/** What the form holds: a question, and the set that it is to be in. */
export type SetDraft = Draft & { set: string }

export type QuestionVersion = Pick<StoredQuestion, 'id' | 'version'>

export interface QuestionEdit {
  /** The stored question that the draft replaces. A new question has none. */
  replaced?: QuestionVersion
  draft: SetDraft
  requestKey: string
}

interface Context extends Status {
  original: StoredQuestion | null
  /** What someone else has made of the question since the form was opened. */
  rival: StoredQuestion | null
  requestKey: string
}

type QuestionFormEvent =
  /** A draft that was restored may be `basedOn` an older version than the form's original. */
  | { type: 'SAVE'; draft: SetDraft; basedOn?: QuestionVersion }
  | { type: 'CLOSE'; isChanged: boolean }
  | { type: 'DISCARD' | 'KEEP_WRITING' }

/** Saves one question. The text that is being typed stays in the dialog until it is sent with SAVE. */
export const questionFormMachine = setup({
  types: {
    context: {} as Context,
    input: {} as { original: StoredQuestion | null },
    events: {} as QuestionFormEvent,
    tags: {} as 'busy',
  },
  actors: {
    /** Has the server store the new or edited question. */
    saveQuestion: toBeProvided<Question, QuestionEdit>('saveQuestion'),
  },
  guards: {
    /** The teacher has typed something that is not saved. */
    isChanged: (_, isChanged: boolean) => isChanged,
  },
  actions: {
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Remembers someone else’s edit, if that is why the server refused. Saving again then replaces it. */
    noteRival: assign(({ context }, failure: Failure) => {
      return { rival: failure.code === 'editedElsewhere' ? failure.values.current : context.rival }
    }),
    /** Sends the list of questions the id of the one that was saved. */
    reportSaved: sendParent((_, { id }: Question) => ({ type: 'SAVED', id })),
    /** Sends CANCEL to the list of questions, as the form was closed. */
    reportClosed: sendParent({ type: 'CANCEL' }),
  },
}).createMachine({
  id: 'questionForm',
  description: 'The form that adds or edits a question.',
  context: ({ input }) => ({ ...NO_STATUS, ...input, rival: null, requestKey: newRequestKey() }),
  initial: 'editing',
  states: {
    editing: {
      description: 'The teacher fills in the form.',
      on: { SAVE: { actions: 'clearStatus', target: 'saving' } },
    },
    saving: {
      description: 'The server checks and stores the question.',
      tags: 'busy',
      invoke: {
        src: 'saveQuestion',
        input({ context: { original, rival, requestKey }, event }) {
          assertEvent(event, 'SAVE')
          return { replaced: rival ?? event.basedOn ?? original ?? undefined, draft: event.draft, requestKey }
        },
        onDone: { actions: { type: 'reportSaved', params: ({ event }) => event.output }, target: 'closed' },
        onError: {
          actions: [
            { type: 'noteRival', params: ({ event }) => readFailure(event.error) },
            { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          ],
          target: 'editing',
        },
      },
    },
    leaving: {
      description: 'Asks before what was typed is thrown away.',
      on: { DISCARD: { actions: 'reportClosed', target: 'closed' }, KEEP_WRITING: 'editing' },
    },
    closed: { description: 'The question was stored or given up.', type: 'final' },
  },
  on: {
    CLOSE: [
      { guard: { type: 'isChanged', params: ({ event }) => event.isChanged }, target: '.leaving' },
      { actions: 'reportClosed', target: '.closed' },
    ],
  },
})
