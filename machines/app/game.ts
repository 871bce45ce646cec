import { assertEvent } from 'xstate'
import { appSetup, requireErased, requireGame } from './setup.ts'

/** The region of the app's chart that loads the game in the address and spawns it. */
export const gameRegion = appSetup.createStateConfig({
  description: 'The life of the game that the address names.',
  initial: 'starting',
  states: {
    starting: {
      description: 'Waits for the browser’s storage to open.',
      on: {
        STORAGE_READY: {
          target: 'loading',
          actions: { type: 'applyPreferences', params: ({ event }) => event.preferences },
        },
        NAVIGATE: { actions: { type: 'setDestination', params: ({ event }) => event.destination } },
      },
    },
    loading: {
      description: 'Fetches the game’s code and its save.',
      always: { guard: 'gameIsHidden', target: 'hidden' },
      invoke: {
        src: 'loadGame',
        input: ({ context }) => ({ id: context.destination.game }),
        onDone: { target: 'running', actions: { type: 'spawnGame', params: ({ event }) => event.output } },
        onError: { target: 'failed', actions: { type: 'setError', params: ({ event }) => event } },
      },
    },
    running: {
      description: 'The game runs as a child actor, and is saved after every change.',
      entry: 'introduceGame',
      exit: 'stopGame',
      always: { guard: 'gameIsHidden', target: 'hidden' },
      invoke: { id: 'autosave', src: 'autosave', input: ({ context }) => requireGame(context) },
      initial: 'steady',
      states: {
        steady: {
          description: 'There is no erased round to bring back.',
          entry: { type: 'setErased', params: null },
        },
        clearing: {
          description: 'The game is sent New game or End play, which may erase a round.',
          invoke: {
            id: 'clearGame',
            src: 'clearGame',
            input({ context, event }) {
              assertEvent(event, ['NEW_GAME', 'END_PLAY'])
              return { game: requireGame(context), command: event }
            },
            onDone: [
              {
                guard: { type: 'isErased', params: ({ event }) => event.output },
                target: 'undoable',
                actions: { type: 'setErased', params: ({ event }) => event.output },
              },
              // Clearing a blank round leaves the one before it to be brought back.
              { guard: { type: 'isErased', params: ({ context }) => context.erased }, target: 'undoable' },
              { target: 'steady' },
            ],
          },
        },
        undoable: {
          description: 'Until the player plays on, Undo brings back the round that was erased.',
          invoke: { id: 'watchRound', src: 'watchRound', input: ({ context }) => requireGame(context) },
          on: { UNDO: '#app.game.restoring', PLAYED_ON: 'steady' },
        },
      },
      on: {
        NEW_GAME: '.clearing',
        END_PLAY: '.clearing',
        NAVIGATE: {
          guard: { type: 'isSameGame', params: ({ event }) => event.destination },
          actions: { type: 'setDestination', params: ({ event }) => event.destination },
        },
        SUMMARY: { actions: { type: 'setSummary', params: ({ event }) => event } },
        // The first comes from a view that throws, and the second from the game's own actor.
        CRASH: { target: 'failed', actions: { type: 'setError', params: ({ event }) => event } },
        'xstate.error.actor.*': {
          guard: { type: 'inGame', params: ({ event }) => event },
          target: 'failed',
          actions: { type: 'setError', params: ({ event }) => event },
        },
      },
    },
    restoring: {
      description: 'The erased round is saved again, and the game starts from it as after a reload.',
      invoke: {
        src: 'restoreGame',
        input: ({ context }) => ({ id: context.destination.game, erased: requireErased(context) }),
        onDone: {
          target: 'running',
          actions: ['skipSplash', { type: 'spawnGame', params: ({ event }) => event.output }],
        },
        onError: { target: 'failed', actions: { type: 'setError', params: ({ event }) => event } },
      },
    },
    hidden: {
      description: 'A parent has hidden the game. Its save and its results are kept.',
      always: { guard: 'gameIsAllowed', target: 'loading' },
    },
    failed: { description: 'The game could not load, or threw an error. Its last save is safe.' },
  },
  on: {
    REOPEN: '.loading',
    NAVIGATE: {
      target: '.loading',
      actions: { type: 'setDestination', params: ({ event }) => event.destination },
    },
  },
})
