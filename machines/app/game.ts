import { appSetup, requireGame } from './setup.ts'

/** The region of the app's chart that loads the game in the address, spawns it, and hands it any link. */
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
      invoke: { id: 'autosave', src: 'autosave', input: ({ context }) => requireGame(context) },
      initial: 'arriving',
      states: {
        arriving: {
          description: 'Looks for a link in the address.',
          always: [{ guard: 'hasLink', target: 'readingLink' }, { target: 'ready' }],
        },
        readingLink: {
          description: 'The game checks the link against its rules.',
          invoke: {
            src: 'readLink',
            input: ({ context }) => ({ game: requireGame(context), link: context.destination.link ?? '' }),
            onDone: [
              {
                guard: { type: 'replacesRound', params: ({ event }) => event.output },
                target: 'ready',
                actions: [{ type: 'setOffer', params: ({ event }) => event.output }, 'askAboutLink'],
              },
              { target: 'ready', actions: { type: 'openLink', params: ({ event }) => event.output } },
            ],
            onError: { target: 'ready', actions: { type: 'reportBadLink', params: ({ event }) => event } },
          },
        },
        ready: { description: 'The address is the game’s plain route.', entry: 'tidyAddress' },
      },
      on: {
        NAVIGATE: {
          guard: { type: 'isSameGame', params: ({ event }) => event.destination },
          target: '.arriving',
          actions: { type: 'setDestination', params: ({ event }) => event.destination },
        },
        SUMMARY: { actions: { type: 'setSummary', params: ({ event }) => event } },
        // The first comes from a view that throws, and the second from the game's own actor.
        CRASH: { target: 'failed', actions: { type: 'setError', params: ({ event }) => event } },
        'xstate.error.actor.*': {
          target: 'failed',
          actions: { type: 'setError', params: ({ event }) => event },
        },
      },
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
