import { assertEvent, assign, enqueueActions, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Draft, Question } from '../rules/question.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

/** `id` is the stored question that the draft replaces. A new question has none. */
export interface QuestionEdit {
  id?: string
  draft: Draft
}

/** Saves one question. The text that is being typed stays in the dialog until it is sent with SAVE. */
export const questionFormMachine = setup({
  types: {
    context: {} as Status & { original: Question | null },
    input: {} as { original: Question | null },
    events: {} as { type: 'SAVE'; draft: Draft },
    tags: {} as 'busy',
  },
  actors: {
    /** Has the server store the new or edited question. */
    saveQuestion: toBeProvided<Question, QuestionEdit>('saveQuestion'),
  },
  actions: {
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
    /** Shows why the request failed, and tells the parent chart if the login has run out. */
    showFailure: enqueueActions((args) => showFailure(args)),
    /** Tells the list of questions which one was saved. */
    reportSaved: sendParent((_, { id }: Question) => ({ type: 'SAVED', id })),
  },
}).createMachine({
  id: 'questionForm',
  description: 'The form that adds or edits a question.',
  context: ({ input }) => ({ ...NO_STATUS, ...input }),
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
        input({ context, event }) {
          assertEvent(event, 'SAVE')
          return { id: context.original?.id, draft: event.draft }
        },
        onDone: { actions: { type: 'reportSaved', params: ({ event }) => event.output }, target: 'saved' },
        onError: { actions: 'showFailure', target: 'editing' },
      },
    },
    saved: { description: 'The question is stored.', type: 'final' },
  },
})
