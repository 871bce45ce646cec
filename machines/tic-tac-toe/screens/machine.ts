import type { ActorRefFrom } from 'xstate'
import type { Reviewed } from '../coach/reviewMachine.ts'
import { TABLE, type Address } from './address.ts'
import { screensSetup } from './setup.ts'

/** Invokes the chart of a review, at the move that the address names. */
const review = {
  id: 'review',
  src: 'review',
  input({ context: { reviewed, address } }: { context: { reviewed: Reviewed | null; address: Address } }) {
    if (!reviewed) throw new Error('There is no game to review.')
    return { ...reviewed, move: 'move' in address ? address.move : undefined }
  },
} as const

const daily = screensSetup.createStateConfig({
  description: 'The daily puzzle, which has a chart of its own.',
  entry: 'showAddress',
  initial: 'loading',
  states: {
    loading: {
      description: 'The puzzles are being fetched.',
      invoke: {
        src: 'loadPuzzles',
        onDone: { actions: { type: 'setDaily', params: ({ event }) => event.output }, target: 'open' },
        onError: { actions: 'stepBack', target: '#screens.choosing' },
      },
    },
    open: {
      description: 'The puzzle is on screen.',
      invoke: {
        id: 'daily',
        src: 'daily',
        input({ context: { daily, address } }) {
          if (!daily) throw new Error('The puzzles have not been fetched.')
          return { ...daily, day: 'day' in address ? address.day : undefined }
        },
      },
    },
  },
})

const learn = screensSetup.createStateConfig({
  description: 'Learn, which has a chart of its own.',
  entry: 'showAddress',
  initial: 'loading',
  states: {
    loading: {
      description: 'The lessons are being fetched.',
      invoke: {
        src: 'loadLearn',
        onDone: 'open',
        onError: { actions: 'stepBack', target: '#screens.choosing' },
      },
    },
    open: {
      description: 'A lesson is on screen.',
      entry: {
        type: 'spawnLearn',
        params: ({ context: { address } }) => ('lesson' in address ? address.lesson : undefined),
      },
      exit: 'stopLearn',
    },
  },
})

const pastGames = screensSetup.createStateConfig({
  description: 'Past games. The list outlives a review, and so comes back as it was left.',
  invoke: {
    id: 'pastGames',
    src: 'pastGames',
    input: ({ context: { address } }) => ({ filter: 'filter' in address ? address.filter : {} }),
  },
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Works out whether the address names one game.',
      always: [{ guard: { type: 'isAt', params: 'pastReview' }, target: 'finding' }, { target: 'list' }],
    },
    list: { description: 'The list is on screen.', entry: 'showAddress' },
    finding: {
      description: 'The game is being read from storage.',
      invoke: {
        src: 'findResult',
        input: ({ context }) => context.address,
        onDone: { actions: { type: 'reviewPast', params: ({ event }) => event.output }, target: 'review' },
        onError: { actions: 'stepBack', target: 'missing' },
      },
    },
    missing: { description: 'This browser has no such game, and the list says so.', entry: 'showAddress' },
    review: {
      description: 'A review of a past game is on screen.',
      tags: 'review',
      entry: 'showAddress',
      invoke: review,
      on: { BACK: { actions: 'stepBack', target: 'list' } },
    },
  },
  on: {
    GO: {
      guard: { type: 'staysInPastGames', params: ({ event }) => event.address },
      actions: { type: 'setAddress', params: ({ event }) => event.address },
      target: '.choosing',
    },
  },
})

/** What is on screen. The round waits behind every screen but the table, and only the table's menu can end it. */
export const screensMachine = screensSetup.createMachine({
  id: 'screens',
  description: 'The screen in view, and its address.',
  context: { address: TABLE, reviewed: null, daily: null },
  invoke: { id: 'addressBar', src: 'addressBar' },
  initial: 'table',
  states: {
    table: {
      description: 'The round is on screen.',
      on: {
        ARRIVE: {
          actions: ['skipSplash', { type: 'setAddress', params: ({ event }) => event.address }],
          target: 'choosing',
        },
        NEW_GAME: { actions: { type: 'passBack', params: ({ event }) => event } },
        END_PLAY: { actions: { type: 'passBack', params: ({ event }) => event } },
      },
    },
    choosing: {
      description: 'Works out which screen the address names.',
      always: [
        { guard: { type: 'isAt', params: 'daily' }, target: 'daily' },
        { guard: { type: 'isAt', params: 'learn' }, target: 'learn' },
        { guard: { type: 'isAt', params: 'pastGames' }, target: 'pastGames' },
        { guard: { type: 'isAt', params: 'pastReview' }, target: 'pastGames' },
        { guard: { type: 'isAt', params: 'review' }, target: 'askingRound' },
        { guard: { type: 'isAt', params: 'pastedReview' }, actions: 'reviewPasted', target: 'pastedReview' },
        { actions: 'showAddress', target: 'table' },
      ],
    },
    daily,
    learn,
    pastGames,
    askingRound: {
      description: 'The round decides whether it may be reviewed, as that can count as help.',
      entry: 'askForReview',
      after: { refusalTime: { actions: 'stepBack', target: 'choosing' } },
      on: {
        SHOW_REVIEW: {
          actions: { type: 'reviewPresent', params: ({ event }) => event.round },
          target: 'review',
        },
      },
    },
    review: {
      description: 'A review of the game on the table is on screen.',
      tags: 'review',
      entry: 'showAddress',
      invoke: review,
      on: {
        NEW_GAME: {
          actions: [{ type: 'passBack', params: ({ event }) => event }, 'stepBack'],
          target: 'choosing',
        },
        END_PLAY: {
          actions: [{ type: 'passBack', params: ({ event }) => event }, 'stepBack'],
          target: 'choosing',
        },
      },
    },
    pastedReview: {
      description: 'A review of a game that was pasted is on screen.',
      tags: 'review',
      entry: 'showAddress',
      invoke: review,
    },
  },
  on: {
    GO: { actions: { type: 'setAddress', params: ({ event }) => event.address }, target: '.choosing' },
    BACK: { actions: 'stepBack', target: '.choosing' },
    SHOW_REVIEW: {
      actions: [
        { type: 'setAddress', params: { screen: 'review' } },
        { type: 'reviewPresent', params: ({ event }) => event.round },
      ],
      target: '.review',
    },
    MOVED_TO: { actions: [{ type: 'updateAddress', params: ({ event }) => event.place }, 'showAddress'] },
    // These end what is in view, and leave the round that waits behind it alone.
    NEW_GAME: { actions: { type: 'setAddress', params: TABLE }, target: '.choosing' },
    END_PLAY: { actions: { type: 'setAddress', params: TABLE }, target: '.choosing' },
  },
})

export type ScreensActor = ActorRefFrom<typeof screensMachine>
