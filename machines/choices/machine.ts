import { assertEvent, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { createContext } from './context.ts'
import { readFailure } from './failure.ts'
import { adminScreen, gameScreen, scoresScreen } from './screens.ts'
import { choicesSetup } from './setup.ts'

/** The chart of Choices. Every name in quotes is defined in setup.ts. */
export const choicesMachine = choicesSetup.createMachine({
  id: 'choices',
  description: 'An online-safety quiz, played alone or in a classroom.',
  context: ({ input }) => createContext(input),
  invoke: [
    { id: 'history', src: 'history' },
    { id: 'tabs', src: 'tabs' },
  ],
  initial: 'connecting',
  states: {
    connecting: {
      description: 'Finds out whether the page comes from a classroom server.',
      initial: 'asking',
      states: {
        asking: {
          description: 'Waits for the server to say who is logged in.',
          invoke: {
            src: 'connect',
            input: ({ context }) => context.settings,
            onDone: {
              actions: { type: 'setSession', params: ({ event }) => event.output },
              target: 'answered',
            },
            onError: 'unreachable',
          },
        },
        unreachable: {
          description: 'The classroom server does not answer.',
          entry: { type: 'recordScreen', params: null },
          on: { RETRY: 'asking' },
        },
        answered: { description: 'It is known whether there is a classroom.', type: 'final' },
      },
      onDone: [{ guard: 'mustLogIn', actions: 'clearReturn', target: 'login' }, { target: 'inside' }],
      on: { PLAY_ALONE: { actions: 'clearReturn', target: 'inside' } },
    },
    login: {
      description: 'The classroom needs to know who is playing.',
      tags: 'unsaved',
      initial: 'typing',
      states: {
        typing: {
          description: 'Asks for a username and a password.',
          entry: { type: 'recordScreen', params: null },
          on: { LOG_IN: { actions: 'clearFailure', target: 'checking' } },
        },
        checking: {
          description: 'The server checks the password.',
          invoke: {
            src: 'logIn',
            input({ event }) {
              assertEvent(event, 'LOG_IN')
              return event.credentials
            },
            onDone: {
              actions: [{ type: 'setUser', params: ({ event }) => event.output }, 'announceLogin'],
              target: 'accepted',
            },
            onError: {
              actions: { type: 'setFailure', params: ({ event }) => readFailure(event.error) },
              target: 'typing',
            },
          },
        },
        accepted: { description: 'The password was right.', type: 'final' },
      },
      onDone: 'inside',
    },
    inside: {
      description: 'The player has logged in, or needs no login.',
      entry: 'startTeacher',
      exit: 'stopTeacher',
      initial: 'menu',
      states: {
        menu: {
          description: 'The title and the ways in are on screen, unless a reload left another screen open.',
          entry: {
            type: 'recordOrReturn',
            params: ({ context, event }) =>
              event.type === 'MENU'
                ? { screen: event.goOnTo }
                : { screen: context.returnTo, afterReload: true },
          },
          exit: 'clearReturn',
          initial: 'choosing',
          states: {
            choosing: {
              description: 'The player chooses where to go.',
              on: {
                LOG_OUT: [
                  { guard: 'wouldLoseWork', target: 'warning' },
                  { guard: 'isLoggedIn', target: '#choices.loggingOut' },
                ],
              },
            },
            warning: {
              description:
                'Warns that logging out erases a teacher’s unprinted cards and half-written question.',
              on: { LOG_OUT_ANYWAY: '#choices.loggingOut' },
            },
          },
          on: {
            PLAY: { actions: 'handOver', target: 'game' },
            RESTORE: 'game',
            REJOIN: { guard: 'canRejoin', actions: 'clearStanding', target: '#choices.connecting' },
            SCORES: 'scores',
            ADMIN: { guard: 'isTeacher', target: 'admin' },
            RENAME: { guard: 'isAlone', actions: { type: 'rename', params: ({ event }) => event.name } },
          },
        },
        game: gameScreen,
        scores: scoresScreen,
        admin: adminScreen,
        goodbye: {
          description: 'The player has finished, and can come back.',
          on: { PLAY: { actions: 'handOver', target: 'game' } },
        },
      },
      on: {
        MENU: { actions: 'clearFailure', target: '.menu' },
        NEW_GAME: { actions: 'handOver', target: '.game' },
        END_PLAY: '.goodbye',
        EXPIRED: { guard: 'isLoggedIn', actions: 'clearUser', target: 'login' },
      },
    },
    loggingOut: {
      description: 'The server ends the login.',
      invoke: {
        src: 'logOut',
        onDone: { actions: ['clearUser', 'announceLogin'], target: 'login' },
        onError: {
          actions: { type: 'setFailure', params: ({ event }) => readFailure(event.error) },
          target: 'inside',
        },
      },
    },
  },
  on: { PROFILE: { actions: { type: 'applyProfile', params: ({ event }) => event.save.settings } } },
})

export type ChoicesActor = ActorRefFrom<typeof choicesMachine>
export type ChoicesSnapshot = SnapshotFrom<typeof choicesMachine>
