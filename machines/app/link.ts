import { appSetup, requireGame } from './setup.ts'

/** The region of the app's chart that hands a link in the address to the game, once the game is running. */
export const linkRegion = appSetup.createStateConfig({
  description: 'A position or a level in the address.',
  initial: 'idle',
  states: {
    idle: {
      description: 'There is no link, or no game yet to give it to.',
      always: { guard: 'hasLink', target: 'reading' },
    },
    reading: {
      description: 'The game checks the link against its rules.',
      invoke: {
        src: 'readLink',
        input: ({ context }) => ({ game: requireGame(context), link: context.destination.link ?? '' }),
        onDone: [
          {
            guard: { type: 'isScreen', params: ({ event }) => event.output },
            target: 'idle',
            actions: ['forgetLink', { type: 'openLink', params: ({ event }) => event.output }],
          },
          {
            guard: { type: 'isUnknownLink', params: ({ event }) => event.output },
            target: 'idle',
            actions: ['forgetLink', 'keepLink'],
          },
          {
            guard: { type: 'replacesRound', params: ({ event }) => event.output },
            target: 'idle',
            actions: ['dropLink', { type: 'askAboutLink', params: ({ event }) => event.output }],
          },
          {
            target: 'idle',
            actions: ['dropLink', { type: 'openLink', params: ({ event }) => event.output }],
          },
        ],
        onError: {
          target: 'idle',
          actions: ['forgetLink', 'keepLink', { type: 'reportBadLink', params: ({ event }) => event }],
        },
      },
      always: { guard: 'gameIsGone', target: 'idle' },
      on: { NAVIGATE: 'idle' },
    },
  },
})
