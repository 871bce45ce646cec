import { assign, enqueueActions, fromCallback, sendParent, sendTo, setup, stopChild } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { ClearCommand, Result } from '#machines/core/game.ts'
import { reviewMachine, type Reviewed } from '../coach/reviewMachine.ts'
import type { Day } from '../daily/days.ts'
import type { Lesson } from '../learn/lessons.ts'
import { seatPlayers } from '../match/here/people.ts'
import type { LiveActor } from '../match/live/machine.ts'
import { DEFAULT_SETTINGS } from '../match/settings.ts'
import { isSameFilter, type Filter } from '../past/filter.ts'
import { dailyMachine } from '../daily/machine.ts'
import type { DailyInput } from '../daily/setup.ts'
import { pastGamesMachine } from '../past/machine.ts'
import { replayResult, type Finished } from '../result.ts'
import type { Round } from '../round.ts'
import { TABLE, trailTo, type Address } from './address.ts'

export type ScreensEvent =
  /** The address that the page was opened at names a screen. */
  | { type: 'ARRIVE'; address: Address }
  /** From the menu or from the address bar. */
  | { type: 'GO'; address: Address }
  /** Leaves the screen for the one behind it. */
  | { type: 'BACK' }
  /** The menu sends these to the screen in view. */
  | ClearCommand
  /** From the main chart, once it has allowed a review of its round. */
  | { type: 'SHOW_REVIEW'; round: Round }
  /** A screen has moved on by itself, and this is how its address changes. */
  | { type: 'MOVED_TO'; place: { day?: Day } | { lesson: Lesson } | { filter: Filter } | { move: number } }

export interface AddressCommand {
  type: 'SHOW'
  address: Address
}

interface Context {
  address: Address
  /** The game that a review was last opened on. */
  reviewed: Reviewed | null
  /** What the daily puzzle was last opened with. */
  daily: DailyInput | null
}

/** The actors, guards, actions and delays that the chart in machine.ts names. */
export const screensSetup = setup({
  types: {
    context: {} as Context,
    events: {} as ScreensEvent,
    children: {} as { addressBar: 'addressBar'; daily: 'daily'; pastGames: 'pastGames'; review: 'review' },
    tags: {} as 'review',
  },
  actors: {
    /** Keeps the address and the browser’s Back button in step with the screens. */
    addressBar: fromCallback<AddressCommand>(() => undefined),
    /** Fetches the daily puzzles, and reads the clock. */
    loadPuzzles: toBeProvided<DailyInput>('loadPuzzles'),
    /** Plays the daily puzzle. */
    daily: dailyMachine,
    /** Fetches Learn’s chart. */
    loadLearn: toBeProvided<void>('loadLearn'),
    /** Lists the finished games. */
    pastGames: pastGamesMachine,
    /** Reads the stored game that the address names, and fails if there is none. */
    findResult: toBeProvided<Result<Finished>, Address>('findResult'),
    /** Goes through a game move by move. */
    review: reviewMachine,
  },
  delays: { refusalTime: 100 },
  guards: {
    /** The address is that of the list of past games as it is filtered now, or of one game in it. */
    staysInPastGames: ({ context: { address } }, next: Address) =>
      'filter' in address && 'filter' in next && isSameFilter(address.filter, next.filter),
    /** The address that has been asked for is that of this screen. */
    isAt: ({ context }, screen: Address['screen']) => context.address.screen === screen,
  },
  actions: {
    /** Remembers the address of the screen that is wanted. */
    setAddress: assign((_, address: Address) => ({ address })),
    /** Adds a screen’s day, lesson, filter or move to its address. */
    updateAddress: assign(({ context }, place: object) => ({ address: { ...context.address, ...place } })),
    /** Makes the address that of the screen behind this one. */
    stepBack: assign({ address: ({ context }) => trailTo(context.address).at(-2) ?? TABLE }),
    /** Puts the address in the address bar. */
    showAddress: sendTo('addressBar', ({ context: { address } }): AddressCommand => ({
      type: 'SHOW',
      address,
    })),
    /** Remembers the puzzles and the time. */
    setDaily: assign((_, daily: DailyInput) => ({ daily })),
    /** Starts Learn’s chart as the child `learn`. The page provides this, as it has fetched the chart. */
    spawnLearn(_, lesson: Lesson | undefined) {
      throw new Error('The action "spawnLearn" was not provided.', { cause: lesson })
    },
    /** Stops Learn’s chart. */
    stopLearn: stopChild('learn'),
    /** Passes the menu’s command on to the round, by way of any live match, which may ask the player first. */
    passBack: enqueueActions(({ enqueue, system }, exit: ClearCommand) => {
      const live = system.get('live') as LiveActor | undefined
      if (live) enqueue.sendTo(live, { type: 'QUIT', exit })
      else enqueue.sendParent(exit)
    }),
    /** Has the round go past its title, which is for someone who arrives at the table. */
    skipSplash: sendParent({ type: 'SKIP' }),
    /** Asks the round to have itself reviewed. */
    askForReview: sendParent({ type: 'REVIEW' }),
    /** Remembers the game on the table as the one to review. */
    reviewPresent: assign((_, round: Round) => ({ reviewed: { source: 'present' as const, round } })),
    /** Remembers a stored game as the one to review. */
    reviewPast: assign((_, result: Result<Finished>) => ({
      reviewed: {
        source: 'past' as const,
        round: replayResult(result),
        players: { X: result.data.X, O: result.data.O },
      },
    })),
    /** Remembers the game in the address as the one to review. */
    reviewPasted: assign(({ context: { address } }) => {
      if (address.screen !== 'pastedReview') return { reviewed: null }
      const { round, names } = address
      const players = names && seatPlayers({ ...DEFAULT_SETTINGS, names: [names.X, names.O] })
      return { reviewed: { source: 'pasted' as const, round, players } }
    }),
  },
})
