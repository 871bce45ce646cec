import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { inputOf } from '#machines/core/actors.ts'
import { resumeRound } from './save.ts'
import { ticTacToeSetup, type Input } from './setup.ts'

/** The main chart. Every name in quotes is defined in setup.ts, and docs/tour.md follows a click through it. */
export const ticTacToeMachine = ticTacToeSetup.createMachine({
  id: 'ticTacToe',
  description: 'Plays one round of tic-tac-toe at a time.',
  context: ({ input: { salt, save } }) => ({ round: resumeRound(save, `${salt}.0`), salt, roundsBegun: 0 }),
  invoke: [
    { id: 'seatX', src: 'seat', input: ({ context }) => context.round },
    { id: 'seatO', src: 'seat', input: ({ context }) => context.round },
    { id: 'coach', src: 'coach', input: ({ context }) => context.round },
    { id: 'match', src: 'match', input: ({ event }) => inputOf<Input>(event) },
    { id: 'screens', src: 'screens', systemId: 'screens' },
  ],
  initial: 'splash',
  states: {
    splash: {
      description: 'The title is on screen.',
      after: { '1.5 s on screen': 'playing' },
      on: { SKIP: 'playing' },
    },
    playing: {
      description: 'X and O take turns until one wins or the board is full.',
      initial: 'choosing',
      states: {
        choosing: {
          description: 'Works out who is next in a new or resumed round.',
          always: [{ guard: 'xIsNext', target: 'xTurn' }, { target: 'oTurn' }],
        },
        xTurn: {
          description: 'X is to move.',
          entry: { type: 'startTurn', params: 'X' },
          exit: { type: 'endTurn', params: 'X' },
          on: {
            PLAY: {
              guard: { type: 'isLegal', params: ({ event }) => event },
              actions: [{ type: 'placeMark', params: ({ event }) => event }, 'playSound', 'reportMove'],
              target: 'oTurn',
            },
          },
        },
        oTurn: {
          description: 'O is to move.',
          entry: { type: 'startTurn', params: 'O' },
          exit: { type: 'endTurn', params: 'O' },
          on: {
            PLAY: {
              guard: { type: 'isLegal', params: ({ event }) => event },
              actions: [{ type: 'placeMark', params: ({ event }) => event }, 'playSound', 'reportMove'],
              target: 'xTurn',
            },
          },
        },
      },
      always: [
        { guard: 'hasWinner', target: 'won' },
        { guard: 'boardFull', target: 'tie' },
      ],
      on: {
        HINT: { guard: 'canHint', actions: ['markAssisted', 'askForHint'] },
        REVIEW: { guard: 'canReviewEarly', actions: ['markAssisted', 'openReview'] },
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    won: {
      description: 'One player has won.',
      tags: 'over',
      entry: 'reportEnding',
      invoke: { id: 'nextThing', src: 'nextThing', input: ({ context }) => context },
      on: { REVIEW: { actions: 'openReview' }, END_PLAY: 'goodbye' },
    },
    tie: {
      description: 'The board is full, and nobody has won.',
      tags: 'over',
      entry: 'reportEnding',
      invoke: { id: 'nextThing', src: 'nextThing', input: ({ context }) => context },
      on: { REVIEW: { actions: 'openReview' }, END_PLAY: 'goodbye' },
    },
    goodbye: {
      description: 'The player has finished, and sees the score.',
      entry: ['clearBoard', 'reportGoodbye'],
      // The board is clear already, so unlike the NEW_GAME below this one does not clear it.
      on: { NEW_GAME: { actions: 'reportNewGame', target: 'playing' } },
    },
  },
  // These apply in any state that does not handle the event itself.
  on: {
    NEW_GAME: { actions: ['clearBoard', 'reportNewGame'], target: '.playing' },
    END_PLAY: '.goodbye',
    UNDO: {
      guard: { type: 'canUndo', params: ({ event }) => event },
      actions: { type: 'undo', params: ({ event }) => event },
      target: '.playing',
    },
    REDO: { guard: 'canRedo', actions: 'redo', target: '.playing' },
    CONFIGURE: { actions: { type: 'askMatch', params: ({ event }) => event } },
    LOAD: {
      guard: { type: 'obeysRules', params: ({ event }) => event },
      actions: { type: 'loadRound', params: ({ event }) => event },
      target: '.playing',
    },
  },
})

export type TicTacToeActor = ActorRefFrom<typeof ticTacToeMachine>
export type TicTacToeSnapshot = SnapshotFrom<typeof ticTacToeMachine>
