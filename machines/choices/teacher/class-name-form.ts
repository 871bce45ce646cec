import { assign, enqueueActions, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { readFailure, type Failure } from '../failure.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

export interface ClassRenaming {
  name: string
  newName: string
}

export const classNameFormMachine = setup({
  types: {
    context: {} as Status & ClassRenaming,
    input: {} as { name: string },
    events: {} as { type: 'SAVE'; newName: string },
    tags: {} as 'busy',
  },
  actors: {
    /** Has the server rename the class. */
    renameClass: toBeProvided<{ name: string }, ClassRenaming>('renameClass'),
  },
  actions: {
    /** Takes up the name that the teacher has typed. */
    takeName: assign((_, newName: string) => ({ ...NO_STATUS, newName })),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Sends the pupils’ page the old name and the new one. */
    reportRenamed: sendParent(({ context: { name } }, newName: string) => ({
      type: 'CLASS_RENAMED',
      name,
      newName,
    })),
  },
}).createMachine({
  id: 'classNameForm',
  description: 'The form that renames a class.',
  context: ({ input: { name } }) => ({ ...NO_STATUS, name, newName: name }),
  initial: 'editing',
  states: {
    editing: {
      description: 'The teacher types the new name.',
      on: { SAVE: { actions: { type: 'takeName', params: ({ event }) => event.newName }, target: 'saving' } },
    },
    saving: {
      description: 'The server renames the class, which keeps its sets.',
      tags: 'busy',
      invoke: {
        src: 'renameClass',
        input: ({ context: { name, newName } }) => ({ name, newName }),
        onDone: {
          actions: { type: 'reportRenamed', params: ({ event }) => event.output.name },
          target: 'saved',
        },
        onError: {
          actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          target: 'editing',
        },
      },
    },
    saved: { description: 'The class has its new name.', type: 'final' },
  },
})
