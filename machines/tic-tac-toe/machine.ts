import type { ActorRefFrom, SnapshotFrom } from 'xstate'
import { fromSave } from './format.ts'
import { gameState, spawnConnection, ticTacToeSetup } from './setup.ts'

/** The main chart. Every name in quotes is defined in setup.ts, and docs/tour.md follows a click through it. */
export const ticTacToeMachine = ticTacToeSetup.createMachine({
  id: 'ticTacToe',
  description: 'Rounds of tic-tac-toe between two seats, with a coach.',
  context({ input: { salt, save, connection }, spawn }) {
    const game = fromSave(save, `${salt}.0`)
    return { ...game, salt, roundsBegun: 0, connection: spawnConnection(spawn, connection, game) }
  },
  invoke: [
    { id: 'seatX', src: 'seat', input: ({ context }) => ({ game: gameState(context) }) },
    { id: 'seatO', src: 'seat', input: ({ context }) => ({ game: gameState(context) }) },
    { id: 'coach', src: 'coach', input: ({ context }) => ({ game: gameState(context) }) },
  ],
  initial: 'splash',
  states: {
    splash: {
      description: 'The title is on screen.',
      after: { splashTime: 'playing' },
      on: { SKIP: 'playing' },
    },
    playing: {
      description: 'X and O take turns until one wins or the board is full.',
      entry: 'closeReview',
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
            PLAY: { guard: 'isLegal', actions: ['placeMark', 'playSound', 'shareMove'], target: 'oTurn' },
          },
        },
        oTurn: {
          description: 'O is to move.',
          entry: { type: 'startTurn', params: 'O' },
          exit: { type: 'endTurn', params: 'O' },
          on: {
            PLAY: { guard: 'isLegal', actions: ['placeMark', 'playSound', 'shareMove'], target: 'xTurn' },
          },
        },
      },
      always: [
        { guard: 'hasWinner', target: 'won' },
        { guard: 'boardFull', target: 'tie' },
      ],
      on: {
        HINT: { guard: 'canHint', actions: ['markAssisted', 'askForHint'] },
        PRACTICE: { guard: 'isEligible', actions: 'markPractice' },
      },
    },
    won: {
      description: 'One player has won.',
      tags: 'over',
      entry: 'recordResult',
      on: { END_PLAY: 'goodbye' },
    },
    tie: {
      description: 'The board is full, and nobody has won.',
      tags: 'over',
      entry: 'recordResult',
      on: { END_PLAY: 'goodbye' },
    },
    goodbye: {
      description: 'The player has finished, and sees the score.',
      entry: ['closeReview', 'disconnect', 'clearBoard'],
      // The board is clear already, so unlike the NEW_GAME below this one has nothing to do.
      on: { NEW_GAME: 'playing' },
    },
  },
  // These apply in any state that does not handle the event itself.
  on: {
    NEW_GAME: { actions: ['disconnect', 'clearBoard'], target: '.playing' },
    END_PLAY: '.goodbye',
    UNDO: { guard: 'canUndo', actions: 'undo', target: '.playing' },
    REDO: { guard: 'canRedo', actions: 'redo', target: '.playing' },
    REVIEW: { guard: 'canReview', actions: 'askForReview' },
    LINK: { actions: ['disconnect', 'openLink', 'connect'], target: '.playing' },
    SYNC: [
      { guard: 'changesBoard', actions: ['followRoom', 'playSound'], target: '.playing' },
      { actions: ['followRoom', 'recordResult'] },
    ],
    PROFILE: { actions: ['applyProfile', 'shareName'] },
    CONFIGURE: [
      { guard: 'changesGame', actions: ['disconnect', 'switchGame'], target: '.playing' },
      { actions: ['applySettings', 'shareName'] },
    ],
  },
})

export type TicTacToeActor = ActorRefFrom<typeof ticTacToeMachine>
export type TicTacToeSnapshot = SnapshotFrom<typeof ticTacToeMachine>
