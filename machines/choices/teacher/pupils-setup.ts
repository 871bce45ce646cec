import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  raise,
  sendParent,
  sendTo,
  setup,
  stateIn,
} from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Credentials, Enrolment, User } from '../classroom.ts'
import { classFormMachine } from './class-form.ts'
import { EXPIRED, NO_STATUS, showFailure, type Status } from './status.ts'

interface Context extends Status {
  teacherId: string
  users: User[]
  /** The new login cards. The server keeps no passwords, so these cannot be fetched again. */
  cards: Credentials[]
  /** The server's addresses on its network, for the login cards. */
  addresses: string[]
  /** The people whom the open dialog asks about. */
  selected: User[]
  /** The people who are being reset or removed, one request at a time, and how many of them are done. */
  batch: { users: User[]; done: number }
}

export type PupilsEvent =
  | { type: 'OPEN' | 'CLOSE' | 'ASK_TO_DISCARD' | 'CONFIRM' | 'CANCEL' | 'RESET' | 'REMOVE' }
  | { type: 'ASK_TO_RESET' | 'ASK_TO_REMOVE'; users: User[] }
  | { type: 'ENROLLED'; enrolment: Enrolment }
  | { type: 'CARDS_FOUND'; cards: Credentials[] }
  | typeof EXPIRED

/** Has the card keeper hold a teacher's cards while the chart is not running. */
export interface KeepCards {
  type: 'KEEP'
  cards: Credentials[]
}

export function currentUser({ batch }: Context): User {
  const user = batch.users[batch.done]
  if (!user) throw new Error('The batch has nobody left in it.')
  return user
}

/** The actors, guards and actions that the chart in pupils.ts names. */
export const pupilsSetup = setup({
  types: {
    context: {} as Context,
    input: {} as { teacherId: string },
    events: {} as PupilsEvent,
    children: {} as { form: 'form'; cardKeeper: 'cardKeeper' },
    tags: {} as 'busy',
  },
  actors: {
    form: classFormMachine,
    cardKeeper: fromCallback<KeepCards, string>(() => undefined),
    listUsers: toBeProvided<User[]>('listUsers'),
    listAddresses: toBeProvided<string[]>('listAddresses'),
    resetPassword: toBeProvided<Credentials, User>('resetPassword'),
    removeUser: toBeProvided<void, User>('removeUser'),
  },
  guards: {
    isIdle: stateIn({ request: 'idle' }),
    hasCards: ({ context }) => context.cards.length > 0,
    hasNoCards: ({ context }) => context.cards.length === 0,
    isLastUser: ({ context: { batch } }) => batch.done === batch.users.length - 1,
  },
  actions: {
    setUsers: assign((_, users: User[]) => ({ users })),
    setAddresses: assign((_, addresses: string[]) => ({ addresses })),
    select: assign((_, selected: User[]) => ({ selected })),
    start: raise((_, type: 'RESET' | 'REMOVE') => ({ type })),
    fillBatch: assign({ batch: ({ context }) => ({ users: context.selected, done: 0 }) }),
    nextUser: assign({ batch: ({ context: { batch } }) => ({ ...batch, done: batch.done + 1 }) }),
    dropUser: assign(({ context }) => {
      const { id, username } = currentUser(context)
      return {
        users: context.users.filter((user) => user.id !== id),
        cards: context.cards.filter((card) => card.username !== username),
      }
    }),
    addCards: assign(({ context }, added: Credentials[]) => {
      const replaced = new Set(added.map(({ username }) => username))
      return { cards: [...context.cards.filter(({ username }) => !replaced.has(username)), ...added] }
    }),
    discardCards: assign({ cards: [] }),
    keepCards: sendTo('cardKeeper', ({ context }) => ({ type: 'KEEP', cards: context.cards })),
    closeForm: sendTo('form', { type: 'CLOSE' }),
    showEnrolled: assign(({ event }) => {
      assertEvent(event, 'ENROLLED')
      const { cards, existing } = event.enrolment
      return { notice: { code: 'pupilsAdded', count: cards.length, existing }, failure: null }
    }),
    showFinished: assign(({ context }, code: 'passwordsReset' | 'usersRemoved') => ({
      notice: { code, usernames: context.batch.users.map(({ username }) => username) },
    })),
    showFailure: enqueueActions((args) => showFailure(args)),
    clearStatus: assign(NO_STATUS),
    reportExpiry: sendParent(EXPIRED),
  },
})
