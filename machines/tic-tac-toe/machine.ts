import { assign, enqueueActions, fromPromise, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import type { Emitted, FromPanel, GameInput, ShellEvent } from '../core/game.ts'
import { tableFrom, type TicTacToeSave } from './format.ts'
import type { Mark, Settings } from './players.ts'
import {
  isComputer,
  isTurnOf,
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

type Move = { square: number } & FromPanel

export type TicTacToeEvent =
  | ShellEvent
  | { type: 'SKIP' }
  | ({ type: 'PLAY' } & Move)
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
    xToMove: ({ context }) => isTurnOf(context, 'X'),
    oToMove: ({ context }) => isTurnOf(context, 'O'),
    isComputer: ({ context }, mark: Mark) => isTurnOf(context, mark) && isComputer(context.settings, mark),
    changesGame: ({ context }, changes: Partial<Settings>) => needsNewRound(context, changes),
  },
  actions: {
    place: enqueueActions(({ context: { round }, enqueue }, { square, fromPanel }: Move) => {
      enqueue.emit({ type: 'cue', cue: markToMove(round) === 'X' ? 'warm' : 'cool' })
      enqueue.assign({
        round: { ...round, moves: [...round.moves, square], counts: round.counts && !fromPanel },
      })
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
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState infers the states from it.
const turnOf = (mark: Mark) =>
  chart.createStateConfig({
    initial: 'person',
    states: {
      person: {
        tags: 'ready',
        always: { guard: { type: 'isComputer', params: mark }, target: 'thinking' },
        on: {
          PLAY: {
            guard: { type: 'isFree', params: ({ event }) => event.square },
            actions: { type: 'place', params: ({ event }) => event },
          },
        },
      },
      thinking: {
        tags: 'thinking',
        invoke: {
          src: 'opponent',
          input: ({ context }) => questionFor(context),
          onDone: { actions: { type: 'place', params: ({ event }) => ({ square: event.output }) } },
          onError: 'stalled',
        },
      },
      stalled: { on: { RETRY: 'thinking' } },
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
      // The turn and the ending follow from the moves, so a resumed game finds its own way.
      always: [
        { guard: 'hasWinner', target: 'won' },
        { guard: 'boardFull', target: 'tie' },
      ],
      initial: 'xTurn',
      states: {
        xTurn: { ...turnOf('X'), always: { guard: 'oToMove', target: 'oTurn' } },
        oTurn: { ...turnOf('O'), always: { guard: 'xToMove', target: 'xTurn' } },
      },
      on: { PLAY: { actions: { type: 'refuse', params: ({ event }) => event.square } } },
    },
    won: { tags: 'over', entry: 'record', on: { END_PLAY: 'goodbye' } },
    tie: { tags: 'over', entry: 'record', on: { END_PLAY: 'goodbye' } },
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
