import { assign, enqueueActions, fromCallback, raise, sendParent, sendTo, setup, stateIn } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Credentials, Enrolment, User } from '../classroom.ts'
import type { Failure } from '../failure.ts'
import { nameKey } from '../rules/scores.ts'
import { classFormMachine } from './class-form.ts'
import { classNameFormMachine, type ClassRenaming } from './class-name-form.ts'
import { EXPIRED, NO_STATUS, showFailure, type Status } from './status.ts'
import { userFormMachine } from './user-form.ts'

export interface Card extends Credentials {
  className: string
}

interface Context extends Status {
  teacherId: string
  users: User[]
  /** The new login cards. The server keeps no passwords, so these cannot be fetched again. */
  cards: Card[]
  /** The server's addresses on its network, for the login cards. */
  addresses: string[]
  /** The people whom the open dialog asks about. */
  selected: User[]
  /** The people who are being reset or removed, one request at a time, and how many of them are done. */
  batch: { users: User[]; done: number }
}

export type PupilsEvent =
  | { type: 'OPEN' | 'CLOSE' | 'ASK_TO_DISCARD' | 'CONFIRM' | 'CANCEL' | 'RESET' | 'REMOVE' | 'ADD_TEACHER' }
  | { type: 'RELOAD' }
  | { type: 'ASK_TO_RESET' | 'ASK_TO_REMOVE' | 'RENAME_CLASS'; users: User[] }
  | ({ type: 'CLASS_RENAMED' } & ClassRenaming)
  | { type: 'RENAME' | 'USER_SAVED'; user: User }
  | { type: 'ENROLLED'; enrolment: Enrolment; className: string }
  | { type: 'CARDS_FOUND'; cards: Card[] }
  | typeof EXPIRED

/** Has the card keeper hold a teacher's cards while the chart is not running. */
export interface KeepCards {
  type: 'KEEP'
  cards: Card[]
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
    children: {} as {
      form: 'form'
      userForm: 'userForm'
      classNameForm: 'classNameForm'
      cardKeeper: 'cardKeeper'
    },
    tags: {} as 'busy',
  },
  actors: {
    /** Runs the form that adds a class. */
    form: classFormMachine,
    /** Runs the form that renames or moves a pupil, or adds a teacher. */
    userForm: userFormMachine,
    /** Runs the form that renames a class. */
    classNameForm: classNameFormMachine,
    /** Keeps the login cards in memory, so that they outlast this chart. */
    cardKeeper: fromCallback<KeepCards, string>(() => undefined),
    /** Fetches the pupils and teachers. */
    listUsers: toBeProvided<User[]>('listUsers'),
    /** Fetches the addresses at which pupils can reach the server. */
    listAddresses: toBeProvided<string[]>('listAddresses'),
    /** Has the server give one person a new password. */
    resetPassword: toBeProvided<Card, User>('resetPassword'),
    /** Has the server remove one person. */
    removeUser: toBeProvided<void, User>('removeUser'),
  },
  guards: {
    /** No request to the server is under way. */
    isIdle: stateIn({ request: 'idle' }),
    /** There are login cards to show. */
    hasCards: ({ context }) => context.cards.length > 0,
    /** There are no login cards to show. */
    hasNoCards: ({ context }) => context.cards.length === 0,
    /** This person is the last of those selected. */
    isLastUser: ({ context: { batch } }) => batch.done === batch.users.length - 1,
  },
  actions: {
    /** Remembers the list of people. */
    setUsers: assign((_, users: User[]) => ({ users })),
    /** Remembers the server’s addresses. */
    setAddresses: assign((_, addresses: string[]) => ({ addresses })),
    /** Remembers whom the teacher has selected. */
    select: assign((_, selected: User[]) => ({ selected })),
    /** Starts the resetting or removing that the teacher has confirmed. */
    start: raise((_, type: 'RESET' | 'REMOVE') => ({ type })),
    /** Queues the selected people, to be dealt with one by one. */
    fillBatch: assign({ batch: ({ context }) => ({ users: context.selected, done: 0 }) }),
    /** Moves on to the next person in the queue. */
    nextUser: assign({ batch: ({ context: { batch } }) => ({ ...batch, done: batch.done + 1 }) }),
    /** Takes the removed person off the list, with their login card. */
    dropUser: assign(({ context }) => {
      const { id, username } = currentUser(context)
      return {
        users: context.users.filter((user) => user.id !== id),
        cards: context.cards.filter((card) => card.username !== username),
      }
    }),
    /** Adds login cards, in place of older ones for the same people. */
    addCards: assign(({ context }, added: Card[]) => {
      const replaced = new Set(added.map(({ username }) => username))
      return { cards: [...context.cards.filter(({ username }) => !replaced.has(username)), ...added] }
    }),
    /** Lists the person who was added, renamed or moved, and brings their login card up to date. */
    showSavedUser: assign(({ context: { users, cards } }, saved: User) => {
      const old = users.find(({ id }) => id === saved.id)
      return {
        users: old ? users.map((user) => (user === old ? saved : user)) : [...users, saved],
        cards: cards.map((card) =>
          card.username === old?.username
            ? { ...card, username: saved.username, className: saved.className }
            : card,
        ),
        notice: { code: 'userSaved', usernames: [saved.username] },
        failure: null,
      }
    }),
    /** Gives a class its new name, in the list and on its login cards. */
    showRenamedClass: assign(({ context: { users, cards } }, { name, newName }: ClassRenaming) => {
      const rename = <Member extends User | Card>(member: Member): Member =>
        nameKey(member.className) === nameKey(name) ? { ...member, className: newName } : member
      return { users: users.map(rename), cards: cards.map(rename), notice: { code: 'saved' }, failure: null }
    }),
    /** Asks for the people again, as someone else’s change may be why the form was given up. */
    reload: raise({ type: 'RELOAD' }),
    /** Throws the login cards away. */
    discardCards: assign({ cards: [] }),
    /** Hands the login cards to the actor that keeps them. */
    keepCards: sendTo('cardKeeper', ({ context }) => ({ type: 'KEEP', cards: context.cards })),
    /** Closes the form that adds a class. */
    closeForm: sendTo('form', { type: 'CLOSE' }),
    /** Says how many pupils were added, and who was in the class already. */
    showEnrolled: assign((_, { cards, existing }: Enrolment) => ({
      notice: { code: 'pupilsAdded', count: cards.length, existing },
      failure: null,
    })),
    /** Says whose passwords were reset, or who was removed. */
    showFinished: assign(({ context }, code: 'passwordsReset' | 'usersRemoved') => ({
      notice: { code, usernames: context.batch.users.map(({ username }) => username) },
    })),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
    /** Removes the notice or failure of the last request. */
    clearStatus: assign(NO_STATUS),
    /** Sends EXPIRED to the parent chart, as the login has run out. */
    reportExpiry: sendParent(EXPIRED),
  },
})
