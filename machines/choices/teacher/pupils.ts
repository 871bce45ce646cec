import { readFailure } from '../failure.ts'
import { currentUser, pupilsSetup } from './pupils-setup.ts'
import { NO_STATUS } from './status.ts'

export const pupilsMachine = pupilsSetup.createMachine({
  id: 'pupils',
  description: 'Lists the classes, resets passwords, removes people, and holds the new login cards.',
  context: ({ input }) => ({
    ...NO_STATUS,
    ...input,
    users: [],
    cards: [],
    addresses: [],
    selected: [],
    batch: { users: [], done: 0 },
  }),
  invoke: [
    { id: 'form', src: 'form' },
    { id: 'cardKeeper', src: 'cardKeeper', input: ({ context }) => context.teacherId },
  ],
  type: 'parallel',
  states: {
    request: {
      description: 'What the page is asking of the server.',
      initial: 'idle',
      states: {
        idle: {
          description: 'No request is under way.',
          exit: 'clearStatus',
          on: {
            OPEN: { actions: { type: 'setUsers', params: [] }, target: 'loading' },
            ENROLLED: 'loading',
            RELOAD: 'loading',
            RESET: { actions: 'fillBatch', target: 'resetting' },
            REMOVE: { actions: 'fillBatch', target: 'removing' },
          },
        },
        loading: {
          description: 'Fetches the pupils and the teachers.',
          tags: 'busy',
          invoke: {
            src: 'listUsers',
            onDone: { actions: { type: 'setUsers', params: ({ event }) => event.output }, target: 'idle' },
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
          on: { ENROLLED: { target: 'loading', reenter: true } },
        },
        resetting: {
          description: 'Gives one pupil after another a new password.',
          tags: 'busy',
          invoke: {
            src: 'resetPassword',
            input: ({ context }) => currentUser(context),
            onDone: [
              {
                guard: 'isLastUser',
                actions: [
                  { type: 'addCards', params: ({ event }) => [event.output] },
                  'keepCards',
                  { type: 'showFinished', params: 'passwordsReset' },
                ],
                target: 'idle',
              },
              {
                actions: [
                  { type: 'addCards', params: ({ event }) => [event.output] },
                  'keepCards',
                  'nextUser',
                ],
                target: 'resetting',
                reenter: true,
              },
            ],
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'idle',
            },
          },
        },
        removing: {
          description: 'Removes one person after another.',
          tags: 'busy',
          invoke: {
            src: 'removeUser',
            input: ({ context }) => currentUser(context),
            onDone: [
              {
                guard: 'isLastUser',
                actions: ['dropUser', 'keepCards', { type: 'showFinished', params: 'usersRemoved' }],
                target: 'idle',
              },
              { actions: ['dropUser', 'keepCards', 'nextUser'], target: 'removing', reenter: true },
            ],
            onError: {
              actions: { type: 'showFailure', params: ({ event }) => readFailure(event.error) },
              target: 'loading',
            },
          },
        },
      },
    },
    dialog: {
      description: 'The dialog that covers the page.',
      initial: 'closed',
      states: {
        closed: {
          description: 'No dialog is open.',
          on: {
            ASK_TO_RESET: {
              actions: { type: 'select', params: ({ event }) => event.users },
              target: 'reset',
            },
            ASK_TO_REMOVE: {
              actions: { type: 'select', params: ({ event }) => event.users },
              target: 'remove',
            },
            ASK_TO_DISCARD: { guard: 'hasCards', target: 'discard' },
            RENAME: { actions: { type: 'select', params: ({ event }) => [event.user] }, target: 'naming' },
            RENAME_CLASS: {
              actions: { type: 'select', params: ({ event }) => event.users },
              target: 'namingClass',
            },
            ADD_TEACHER: { actions: { type: 'select', params: [] }, target: 'naming' },
          },
        },
        naming: {
          description: 'The form for a pupil’s new name or class, or for a new teacher, is open.',
          invoke: {
            id: 'userForm',
            src: 'userForm',
            input: ({ context }) => ({ user: context.selected[0] }),
          },
          on: {
            USER_SAVED: {
              actions: [{ type: 'showSavedUser', params: ({ event }) => event.user }, 'keepCards'],
              target: 'closed',
            },
            CANCEL: { actions: 'reload', target: 'closed' },
          },
        },
        namingClass: {
          description: 'The form for a class’s new name is open.',
          invoke: {
            id: 'classNameForm',
            src: 'classNameForm',
            input: ({ context }) => ({ name: context.selected[0]?.className ?? '' }),
          },
          on: {
            CLASS_RENAMED: {
              actions: [{ type: 'showRenamedClass', params: ({ event }) => event }, 'keepCards'],
              target: 'closed',
            },
            CANCEL: { actions: 'reload', target: 'closed' },
          },
        },
        reset: {
          description: 'Asks before passwords are reset.',
          on: {
            CONFIRM: { guard: 'isIdle', actions: { type: 'start', params: 'RESET' }, target: 'closed' },
            CANCEL: 'closed',
          },
        },
        remove: {
          description: 'Asks before people are removed.',
          on: {
            CONFIRM: { guard: 'isIdle', actions: { type: 'start', params: 'REMOVE' }, target: 'closed' },
            CANCEL: 'closed',
          },
        },
        discard: {
          description: 'Asks before the login cards are thrown away.',
          on: {
            CONFIRM: { actions: ['discardCards', 'keepCards', 'clearStatus'], target: 'closed' },
            CANCEL: 'closed',
          },
        },
      },
      on: { CLOSE: { actions: 'closeForm', target: '.closed' } },
    },
    cards: {
      description: 'Takes in new login cards, whatever else the page is doing.',
      initial: 'none',
      states: {
        none: {
          description: 'There are no cards to print.',
          always: { guard: 'hasCards', target: 'addressing' },
        },
        addressing: {
          description:
            'Asks for the address that pupils can reach. Without one, the cards give the page’s own.',
          invoke: {
            src: 'listAddresses',
            onDone: {
              actions: { type: 'setAddresses', params: ({ event }) => event.output },
              target: 'ready',
            },
            onError: 'ready',
          },
        },
        ready: {
          description: 'The cards wait to be printed.',
          always: { guard: 'hasNoCards', target: 'none' },
        },
      },
      on: {
        ENROLLED: {
          actions: [
            {
              type: 'addCards',
              params: ({ event }) =>
                event.enrolment.cards.map((card) => ({ ...card, className: event.className })),
            },
            'keepCards',
            { type: 'showEnrolled', params: ({ event }) => event.enrolment },
          ],
        },
        CARDS_FOUND: { actions: { type: 'addCards', params: ({ event }) => event.cards } },
      },
    },
  },
  on: { EXPIRED: { actions: 'reportExpiry' } },
})
