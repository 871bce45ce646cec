import { assign, enqueueActions, fromPromise, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import type { Emitted, GameInput, ShellEvent } from '../core/game.ts'
import { tableFrom, type TicTacToeSave } from './format.ts'
import type { Settings } from './players.ts'
import {
  isComputer,
  markToMove,
  needsNewRound,
  newRound,
  positionOf,
  questionFor,
  resultOf,
  winnerOf,
  type Finished,
  type Question,
  type Table,
} from './round.ts'

interface Context extends Table {
  /** A new round's id is the salt and the number of rounds begun. */
  salt: string
  begun: number
}

export type TicTacToeEvent =
  | ShellEvent
  | { type: 'SKIP' }
  | { type: 'PLAY'; square: number }
  | { type: 'CONFIGURE'; settings: Partial<Settings> }
  | { type: 'RETRY' }

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as TicTacToeEvent,
    input: {} as GameInput<TicTacToeSave>,
    emitted: {} as Emitted<Finished> | { type: 'refused'; square: number },
    tags: {} as 'ready' | 'thinking' | 'over',
  },
  actors: {
    opponent: fromPromise<number, Question>(() => Promise.reject(new Error('No opponent was provided.'))),
  },
  guards: {
    isFree: ({ context }, square: number) => positionOf(context).legal.includes(square),
    hasWinner: ({ context }) => winnerOf(context) !== null,
    boardFull: ({ context }) => positionOf(context).legal.length === 0,
    xToMove: ({ context }) => markToMove(context.round) === 'X',
    computerToMove: ({ context }) => isComputer(context.settings, markToMove(context.round)),
    changesGame: ({ context }, changes: Partial<Settings>) => needsNewRound(context, changes),
  },
  actions: {
    place: enqueueActions(({ context: { round }, enqueue }, square: number) => {
      enqueue.emit({ type: 'cue', cue: markToMove(round) === 'X' ? 'warm' : 'cool' })
      enqueue.assign({ round: { ...round, moves: [...round.moves, square] } })
    }),
    refuse: enqueueActions(({ enqueue }, square: number) => {
      enqueue.emit({ type: 'refused', square })
      enqueue.emit({ type: 'cue', cue: 'refuse' })
    }),
    record: enqueueActions(({ context, enqueue }) => {
      if (!context.round.counts) return
      const winner = winnerOf(context)
      enqueue.emit({ type: 'result', ...resultOf(context) })
      enqueue.emit({
        type: 'cue',
        cue: !winner ? 'tie' : isComputer(context.settings, winner) ? 'lose' : 'win',
      })
      enqueue.assign({ round: { ...context.round, counts: false } })
    }),
    clearBoard: assign(({ context: { salt, begun, settings, round } }) => ({
      begun: begun + 1,
      round: newRound(`${salt}.${begun + 1}`, settings, round),
    })),
    configure: assign(({ context }, changes: Partial<Settings>) => ({
      settings: { ...context.settings, ...changes },
    })),
  },
  delays: { splashTime: 1500 },
})

/** X's turn and O's work alike. Leaving `thinking` cancels the computer, so a late reply cannot land. */
const turn = chart.createStateConfig({
  initial: 'person',
  states: {
    person: {
      tags: 'ready',
      always: { guard: 'computerToMove', target: 'thinking' },
      on: {
        PLAY: {
          guard: { type: 'isFree', params: ({ event }) => event.square },
          actions: { type: 'place', params: ({ event }) => event.square },
          target: '#judging',
        },
      },
    },
    thinking: {
      tags: 'thinking',
      invoke: {
        src: 'opponent',
        input: ({ context }) => questionFor(context),
        onDone: { actions: { type: 'place', params: ({ event }) => event.output }, target: '#judging' },
        onError: '#stalled',
      },
    },
  },
})

export const ticTacToeMachine = chart.createMachine({
  id: 'ticTacToe',
  context: ({ input: { salt, save } }) => ({ ...tableFrom(save, `${salt}.0`), salt, begun: 0 }),
  initial: 'splash',
  states: {
    splash: {
      after: { splashTime: 'playing' },
      on: { SKIP: 'playing' },
    },
    playing: {
      initial: 'judging',
      states: {
        // Every move and every resumed game passes through here.
        judging: {
          id: 'judging',
          always: [
            { guard: 'hasWinner', target: '#ticTacToe.won' },
            { guard: 'boardFull', target: '#ticTacToe.tie' },
            { guard: 'xToMove', target: 'xTurn' },
            { target: 'oTurn' },
          ],
        },
        xTurn: turn,
        oTurn: turn,
        stalled: { id: 'stalled', on: { RETRY: 'judging' } },
      },
      on: { PLAY: { actions: { type: 'refuse', params: ({ event }) => event.square } } },
    },
    won: { tags: 'over', entry: 'record' },
    tie: { tags: 'over', entry: 'record' },
    goodbye: { entry: 'clearBoard' },
  },
  on: {
    NEW_GAME: { actions: 'clearBoard', target: '.playing' },
    END_PLAY: '.goodbye',
    CONFIGURE: [
      {
        guard: { type: 'changesGame', params: ({ event }) => event.settings },
        actions: [{ type: 'configure', params: ({ event }) => event.settings }, 'clearBoard'],
        target: '.playing',
      },
      { actions: { type: 'configure', params: ({ event }) => event.settings } },
    ],
  },
})

export type TicTacToeActor = ActorRefFrom<typeof ticTacToeMachine>
export type TicTacToeSnapshot = SnapshotFrom<typeof ticTacToeMachine>
