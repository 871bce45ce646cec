import { assign, fromCallback, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Result } from '#machines/core/game.ts'
import type { Finished } from '../result.ts'
import type { Choices, Filter } from './filter.ts'

/** How many games the list starts with, and grows by. */
export const PAGE = 20

/** A finished game, with the time at which it ended in Unix milliseconds. */
export interface PastGame extends Result<Finished> {
  at: number
}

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

type PastGamesEvent =
  | { type: 'MORE' | 'RETRY' | 'RESULTS_CHANGED' }
  | { type: 'FILTER'; filter: Filter }
  | { type: 'CHOOSE'; place: Place }

const chart = setup({
  types: { context: {} as Context, events: {} as PastGamesEvent, input: {} as Pick<Search, 'filter'> },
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
    /** Has the filter noted in the address. */
    reportFilter: sendParent(({ context: { filter } }) => ({ type: 'MOVED_TO', place: { filter } })),
    /** Has the chosen game opened in a review. */
    openReview: sendParent(({ context: { filter } }, { id }: Place) => ({
      type: 'GO',
      address: { screen: 'pastReview', filter, id },
    })),
  },
})

/** The list of past games. It follows what every tab stores. */
export const pastGamesMachine = chart.createMachine({
  id: 'pastGames',
  description: 'Lists finished games, newest first, a page at a time.',
  context: ({ input }) => ({ filter: input.filter, limit: PAGE }),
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
    FILTER: {
      target: '.searching',
      actions: [{ type: 'setFilter', params: ({ event }) => event.filter }, 'reportFilter'],
    },
    MORE: { guard: 'hasMore', target: '.searching', actions: 'lengthen' },
    RESULTS_CHANGED: '.searching',
    CHOOSE: {
      actions: [
        { type: 'setPlace', params: ({ event }) => event.place },
        { type: 'openReview', params: ({ event }) => event.place },
      ],
    },
  },
})
