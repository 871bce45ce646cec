import { assign, enqueueActions, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { isShared } from '../round.ts'
import type { Address } from '../screens/address.ts'
import type { ScreensActor } from '../screens/machine.ts'
import { chooseOffer, type Ending, type Offer, type Standing } from './choose.ts'

interface Context extends Ending {
  offer: Offer | null
}

const addressOf = (offer: Offer): Address =>
  offer.kind === 'lesson' ? { screen: 'learn', lesson: offer.lesson } : { screen: 'daily' }

/** Runs while a round is over, so that nothing is ever offered during play. */
export const nextThingMachine = setup({
  types: { context: {} as Context, input: {} as Ending, events: {} as { type: 'ACCEPT' } },
  actors: {
    /** Finds out which lessons and puzzles are done, and whether the app can be installed. */
    readStanding: toBeProvided<Standing>('readStanding'),
  },
  guards: {
    /** The round belongs to a match with a friend on another device, where the next thing is a rematch. */
    isShared: ({ context }) => isShared(context.round),
    /** The player has done all that could be offered. */
    hasNoOffer: ({ context }) => context.offer === null,
  },
  actions: {
    /** Picks a lesson, today’s puzzle or installing the app. */
    chooseOffer: assign(({ context }, standing: Standing) => ({ offer: chooseOffer(context, standing) })),
    /** Has the app installed, or has the lesson or the puzzle put on the screen. */
    openOffer: enqueueActions(({ context: { offer }, system, enqueue }) => {
      if (offer?.kind === 'install') enqueue.sendTo(system.get('app'), { type: 'INSTALL' })
      else if (offer)
        enqueue.sendTo(system.get('screens') as ScreensActor, { type: 'GO', address: addressOf(offer) })
    }),
  },
}).createMachine({
  id: 'nextThing',
  description: 'Offers one thing to do after a game.',
  context: ({ input: { round, roundsBegun } }) => ({ round, roundsBegun, offer: null }),
  initial: 'looking',
  states: {
    looking: {
      description: 'Finds out what the player has not done yet.',
      always: { guard: 'isShared', target: 'quiet' },
      invoke: {
        src: 'readStanding',
        onDone: { actions: { type: 'chooseOffer', params: ({ event }) => event.output }, target: 'offering' },
        onError: 'quiet',
      },
    },
    offering: {
      description: 'One line under the board makes the offer.',
      always: { guard: 'hasNoOffer', target: 'quiet' },
      on: { ACCEPT: { actions: 'openOffer', target: 'quiet' } },
    },
    quiet: { description: 'There is nothing to offer, or the offer has been taken.' },
  },
})
