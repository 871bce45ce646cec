import { assign, enqueueActions, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { ClassSets, QuestionSet, SetList } from '../classroom.ts'
import { readFailure, type Failure } from '../failure.ts'
import { NO_STATUS, showFailure, type Status } from './status.ts'

/** One change to the sets. The server refuses it if `basedOn` or `set` is out of date. */
export type SetChange =
  | { kind: 'choose'; choice: ClassSets; basedOn: ClassSets['sets'] }
  | { kind: 'rename'; set: QuestionSet; name: string }
  | { kind: 'delete'; set: QuestionSet }

interface Context extends Status {
  list: SetList | null
  /** The set that the open dialog is about. */
  selected: QuestionSet | null
  /** The changes that the server has yet to make, oldest first. Ticks can come faster than replies. */
  changes: SetChange[]
}

type SetsEvent =
  | { type: 'CHANGE'; change: SetChange }
  | { type: 'ASK_TO_RENAME' | 'ASK_TO_DELETE'; set: QuestionSet }
  | { type: 'CANCEL' }

function oldestChange({ changes: [change] }: Context): SetChange {
  if (!change) throw new Error('No change is waiting.')
  return change
}

/** The list as it will be once the server has made a class's choice. */
function withChoice(list: SetList | null, change: SetChange): SetList | null {
  if (!list || change.kind !== 'choose') return list
  return {
    ...list,
    classes: list.classes.map((each) => (each.name === change.choice.name ? change.choice : each)),
  }
}

export const setsMachine = setup({
  types: { context: {} as Context, events: {} as SetsEvent, tags: {} as 'busy' },
  actors: {
    /** Fetches the sets, and the ones that each class plays. */
    listSets: toBeProvided<SetList>('listSets'),
    /** Has the server make one change. */
    changeSets: toBeProvided<void, SetChange>('changeSets'),
  },
  guards: {
    /** A change is waiting to be sent. */
    hasChanges: ({ context }) => context.changes.length > 0,
  },
  actions: {
    /** Remembers the sets, with the ticks that are still on their way. */
    setList: assign(({ context }, list: SetList) => ({ list: context.changes.reduce(withChoice, list) })),
    /** Remembers which set is being renamed or deleted. */
    select: assign((_, selected: QuestionSet) => ({ selected })),
    /** Queues a change, and shows a tick at once. */
    queueChange: assign(({ context }, change: SetChange) => ({
      ...NO_STATUS,
      changes: [...context.changes, change],
      list: withChoice(context.list, change),
    })),
    /** Takes the oldest change off the queue. */
    dropChange: assign({ changes: ({ context }) => context.changes.slice(1) }),
    /** Says that the oldest change was made. */
    showChanged: assign(({ context }) => {
      const change = oldestChange(context)
      return {
        notice: change.kind === 'delete' ? { code: 'setDeleted', name: change.set.name } : { code: 'saved' },
      }
    }),
    /** Shows why the request failed, and sends EXPIRED to the parent chart if the login has run out. */
    showFailure: enqueueActions((args, failure: Failure) => showFailure(args, failure)),
  },
}).createMachine({
  id: 'sets',
  description: 'Chooses the sets that each class plays, and renames and deletes sets.',
  context: { ...NO_STATUS, list: null, selected: null, changes: [] },
  type: 'parallel',
  states: {
    request: {
      description: 'What the page is asking of the server.',
      initial: 'loading',
      states: {
        loading: {
          description: 'Fetches the sets.',
          tags: 'busy',
          invoke: {
            src: 'listSets',
            onDone: { actions: { type: 'setList', params: ({ event }) => event.output }, target: 'idle' },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        idle: {
          description: 'No request is under way.',
          always: { guard: 'hasChanges', target: 'changing' },
        },
        changing: {
          description: 'The server makes the oldest change.',
          tags: 'busy',
          invoke: {
            src: 'changeSets',
            input: ({ context }) => oldestChange(context),
            onDone: { actions: ['showChanged', 'dropChange'], target: 'loading' },
            onError: {
              actions: [
                { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
                'dropChange',
              ],
              target: 'loading',
            },
          },
        },
      },
      on: { CHANGE: { actions: { type: 'queueChange', params: ({ event }) => event.change } } },
    },
    dialog: {
      description: 'The dialog that covers the page.',
      initial: 'closed',
      states: {
        closed: {
          description: 'No dialog is open.',
          on: {
            ASK_TO_RENAME: {
              actions: { type: 'select', params: ({ event }) => event.set },
              target: 'renaming',
            },
            ASK_TO_DELETE: {
              actions: { type: 'select', params: ({ event }) => event.set },
              target: 'confirming',
            },
          },
        },
        renaming: { description: 'Asks for a set’s new name.', on: { CHANGE: 'closed', CANCEL: 'closed' } },
        confirming: {
          description: 'Asks before a set and its questions are deleted.',
          on: { CHANGE: 'closed', CANCEL: 'closed' },
        },
      },
    },
  },
})
