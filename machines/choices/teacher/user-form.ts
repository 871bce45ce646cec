import { assertEvent, assign, enqueueActions, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { User } from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

/** A new username or class for this `user`, or else a new teacher. */
export interface UserEdit {
  user?: User
  username: string
  className?: string
  /** Whether the page lists a class of that name. */
  classExists?: boolean
  password?: string
}

export const userFormMachine = setup({
  types: {
    context: {} as Status & { user: User | undefined },
    input: {} as { user: User | undefined },
    events: {} as { type: 'SAVE' } & Omit<UserEdit, 'user'>,
    tags: {} as 'busy',
  },
  actors: {
    /** Has the server rename or move the user, or add the teacher. */
    saveUser: toBeProvided<User, UserEdit>('saveUser'),
  },
  actions: {
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
    /** Has the pupils’ page load its classes again, if the server no longer has the one that was named. */
    reloadIfGone: enqueueActions(({ enqueue }, { code }: Failure) => {
      if (code === 'noSuchClass') enqueue.sendParent({ type: 'RELOAD' })
    }),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Sends the pupils’ page the person who was saved. */
    reportSaved: sendParent((_, user: User) => ({ type: 'USER_SAVED', user })),
  },
}).createMachine({
  id: 'userForm',
  description: 'The form that renames or moves a pupil, or adds a teacher.',
  context: ({ input }) => ({ ...NO_STATUS, ...input }),
  initial: 'editing',
  states: {
    editing: {
      description: 'The teacher fills in the form.',
      on: { SAVE: { actions: 'clearStatus', target: 'saving' } },
    },
    saving: {
      description: 'The server checks and stores the name.',
      tags: 'busy',
      invoke: {
        src: 'saveUser',
        input({ context, event }) {
          assertEvent(event, 'SAVE')
          const { username, className, classExists, password } = event
          return { user: context.user, username, className, classExists, password }
        },
        onDone: { actions: { type: 'reportSaved', params: ({ event }) => event.output }, target: 'saved' },
        onError: {
          actions: [
            { type: 'reloadIfGone', params: ({ event }) => readFailure(event.error) },
            { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
          ],
          target: 'editing',
        },
      },
    },
    saved: { description: 'The name is stored.', type: 'final' },
  },
})
