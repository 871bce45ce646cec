import { assertEvent, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { createContext } from './context.ts'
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
      invoke: {
        src: 'connect',
        input: ({ context }) => context.settings,
        onDone: { actions: { type: 'setSession', params: ({ event }) => event.output }, target: 'inside' },
        onError: 'unreachable',
      },
      on: { PLAY_ALONE: { actions: 'clearReturn', target: 'inside' } },
    },
    unreachable: {
      description: 'The classroom server does not answer.',
      entry: { type: 'recordScreen', params: null },
      on: { RETRY: 'connecting', PLAY_ALONE: { actions: 'clearReturn', target: 'inside' } },
    },
    login: {
      description: 'Asks for a username and a password.',
      tags: 'unsaved',
      entry: { type: 'recordScreen', params: null },
      on: { LOG_IN: { actions: 'clearFailure', target: 'loggingIn' } },
    },
    loggingIn: {
      description: 'The server checks the password.',
      tags: 'unsaved',
      invoke: {
        src: 'logIn',
        input({ event }) {
          assertEvent(event, 'LOG_IN')
          return event.credentials
        },
        onDone: {
          actions: [{ type: 'setUser', params: ({ event }) => event.output }, 'tellOtherTabs'],
          target: 'inside',
        },
        onError: { actions: 'setFailure', target: 'login' },
      },
    },
    inside: {
      description: 'The player has logged in, or needs no login.',
      always: { guard: 'mustLogIn', target: 'login' },
      exit: 'stopTeacher',
      initial: 'menu',
      states: {
        menu: {
          description: 'The title and the ways in are on screen, unless a reload left another screen open.',
          entry: 'recordOrReturn',
          exit: 'clearReturn',
          on: { RENAME: { guard: 'isAlone', actions: 'rename' } },
        },
        game: gameScreen,
        scores: scoresScreen,
        admin: adminScreen,
        goodbye: { description: 'The player has finished, and can come back.' },
      },
      on: {
        PLAY: {
          actions: { type: 'requestGame', params: ({ event }) => (event.afterReload ? 'restore' : 'resume') },
          target: '.game',
        },
        NEW_GAME: { actions: { type: 'requestGame', params: 'start' }, target: '.game' },
        SCORES: '.scores',
        ADMIN: { guard: 'canAdmin', target: '.admin' },
        MENU: { actions: 'clearFailure', target: '.menu' },
        END_PLAY: '.goodbye',
        REJOIN: { guard: 'canRejoin', actions: 'clearReply', target: 'connecting' },
        LOG_OUT: { guard: 'canLeave', target: 'loggingOut' },
        EXPIRED: { guard: 'isLoggedIn', actions: 'clearUser' },
      },
    },
    loggingOut: {
      description: 'The server ends the login.',
      invoke: {
        src: 'logOut',
        // With nobody logged in, `inside` leads straight to the login.
        onDone: { actions: ['clearUser', 'tellOtherTabs'], target: 'inside' },
        onError: { actions: 'setFailure', target: 'inside' },
      },
    },
  },
  on: { PROFILE: { actions: 'applyProfile' } },
})

export type ChoicesActor = ActorRefFrom<typeof choicesMachine>
export type ChoicesSnapshot = SnapshotFrom<typeof choicesMachine>
