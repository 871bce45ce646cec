import { assign, fromCallback, setup, type SnapshotFrom } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Choices, Filter } from './filter.ts'
import type { PastGame } from './game.ts'

/** How many games the list starts with, and grows by. */
export const PAGE = 20

export interface Search {
  filter: Filter
  limit: number
}

export interface Found {
  /** The newest games that pass the filter. */
  games: PastGame[]
  /** How many pass it in all. */
  total: number
  /** Whether there are any games, whatever the filter. */
  hasGames: boolean
  choices: Choices
  /** False while some stored games have not been looked at. */
  isComplete: boolean
}

/** Where the list was left: the game that was opened, and how far the list was scrolled. */
export interface Place {
  id: string
  scrolled: number
}

interface Context extends Search {
  found?: Found
  place?: Place
}

export type PastGamesEvent =
  | { type: 'OPEN' | 'CLOSE' | 'MORE' | 'RETRY' | 'RESULTS_CHANGED' }
  | { type: 'FILTER'; filter: Filter }
  | { type: 'REVIEW'; place: Place }

const FRESH: Context = { filter: {}, limit: PAGE, found: undefined, place: undefined }

const chart = setup({
  types: { context: {} as Context, events: {} as PastGamesEvent },
  actors: {
    /** Finds the newest stored games that pass the filter. */
    findGames: toBeProvided<Found, Search>('findGames'),
    /** Reports each time that any tab adds or erases a result. */
    watchResults: fromCallback(() => undefined),
  },
  guards: {
    /** Some stored games have not been looked at yet. */
    isPartial: (_, found: Found) => !found.isComplete,
    /** The list is as long as was asked for, and more games pass the filter. */
    hasMore: ({ context: { found, limit } }) => found?.games.length === limit && found.total > limit,
  },
  actions: {
    /** Remembers the games that were found. */
    setFound: assign((_, found: Found) => ({ found })),
    /** Changes the filter, and goes back to one page. */
    setFilter: assign((_, filter: Filter) => ({ filter, limit: PAGE, place: undefined })),
    /** Asks for one more page. */
    lengthen: assign({ limit: ({ context }) => context.limit + PAGE }),
    /** Remembers where the list was left. */
    setPlace: assign((_, place: Place) => ({ place })),
    /** Forgets the filter, the games and the place. */
    startAfresh: assign(FRESH),
  },
})

/** The list of past games. It outlives its dialog, so that it is as it was after a review. */
export const pastGamesMachine = chart.createMachine({
  id: 'pastGames',
  description: 'Lists finished games, newest first, a page at a time.',
  context: FRESH,
  initial: 'closed',
  states: {
    closed: {
      description: 'The list is not on show, and will open at its newest game.',
      entry: 'startAfresh',
      on: { OPEN: 'open' },
    },
    open: {
      description: 'The list is on show, and follows what every tab stores.',
      invoke: { src: 'watchResults' },
      initial: 'searching',
      states: {
        searching: {
          description: 'Looks through the stored games, and shows what it has found after each step.',
          invoke: {
            src: 'findGames',
            input: ({ context: { filter, limit } }) => ({ filter, limit }),
            onDone: [
              {
                guard: { type: 'isPartial', params: ({ event }) => event.output },
                target: 'searching',
                reenter: true,
                actions: { type: 'setFound', params: ({ event }) => event.output },
              },
              { target: 'listed', actions: { type: 'setFound', params: ({ event }) => event.output } },
            ],
            onError: 'failed',
          },
        },
        listed: { description: 'The list is up to date.' },
        failed: { description: 'The stored games could not be read.', on: { RETRY: 'searching' } },
      },
      on: {
        FILTER: { target: '.searching', actions: { type: 'setFilter', params: ({ event }) => event.filter } },
        MORE: { guard: 'hasMore', target: '.searching', actions: 'lengthen' },
        RESULTS_CHANGED: '.searching',
        REVIEW: { target: 'reviewing', actions: { type: 'setPlace', params: ({ event }) => event.place } },
        CLOSE: 'closed',
      },
    },
    reviewing: {
      description: 'A game is open in Review. The list keeps its filter and its place.',
      on: { OPEN: 'open' },
    },
  },
})

export type PastGamesSnapshot = SnapshotFrom<typeof pastGamesMachine>
