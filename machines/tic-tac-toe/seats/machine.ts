import { assign, sendParent, setup } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { PlayEvent } from '../events.ts'
import { createMoveRequest, nextMover, type MoveRequest, type Round } from '../round.ts'

type SeatEvent = { type: 'YOUR_TURN'; round: Round } | { type: 'TURN_OVER' } | { type: 'RETRY' }

/**
 * The place of X or of O. A person's moves come from the board, so for them it only waits. For the computer it
 * finds a move and sends it to the game as `PLAY`, where it meets the same guard as a person's.
 */
export const seatMachine = setup({
  types: {
    context: {} as { round: Round },
    input: {} as Round,
    events: {} as SeatEvent,
    tags: {} as 'thinking',
  },
  actors: {
    /** Has an engine search for the computer’s move. */
    chooseMove: toBeProvided<number, MoveRequest>('chooseMove'),
  },
  guards: {
    /** The computer is to move, and not a person. */
    isComputer: (_, round: Round) => nextMover(round) === 'computer',
  },
  actions: {
    /** Remembers the round in which to find a move. */
    setRound: assign((_, round: Round) => ({ round })),
    /** Sends the computer’s move to the game as PLAY. */
    sendMove: sendParent((_, square: number): PlayEvent => ({ type: 'PLAY', square, by: 'computer' })),
  },
  delays: {
    // The pause varies a little, as a person's would.
    pause: ({ context }) => 300 + (createMoveRequest(context.round).seed % 200),
    searchLimit: 15_000,
    refusalTime: 100,
  },
}).createMachine({
  id: 'seat',
  description: 'Whoever plays one of the marks.',
  context: ({ input }) => ({ round: input }),
  initial: 'waiting',
  states: {
    waiting: {
      description: 'The computer has nothing to do: a person is to move, or the other seat is.',
      on: {
        YOUR_TURN: {
          guard: { type: 'isComputer', params: ({ event }) => event.round },
          actions: { type: 'setRound', params: ({ event }) => event.round },
          target: 'pausing',
        },
      },
    },
    pausing: {
      description: 'The computer pauses, because an instant reply is hard to follow.',
      tags: 'thinking',
      after: { pause: 'searching' },
    },
    searching: {
      description: 'An engine looks for a move. Leaving this state cancels the search.',
      tags: 'thinking',
      invoke: {
        src: 'chooseMove',
        input: ({ context }) => createMoveRequest(context.round),
        onDone: { actions: { type: 'sendMove', params: ({ event }) => event.output }, target: 'moving' },
        onError: 'failed',
      },
      after: { searchLimit: 'failed' },
    },
    moving: {
      description: 'The move has been sent. A legal one ends the turn at once.',
      tags: 'thinking',
      after: { refusalTime: 'failed' },
    },
    failed: {
      description: 'The search broke, never answered or gave an illegal move.',
      on: { RETRY: 'searching' },
    },
  },
  on: { TURN_OVER: '.waiting' },
})
