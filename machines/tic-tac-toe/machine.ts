import { assign, enqueueActions, fromPromise, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import type { Emitted, FromPanel, GameInput, ShellEvent } from '#machines/core/game.ts'
import type { Advice } from './coach/advice.ts'
import { tableFrom, type TicTacToeSave } from './format.ts'
import { plyAfter, roundAt } from './history.ts'
import type { Mark, Settings } from './players.ts'
import {
  carriesOn,
  changesGame,
  cueFor,
  LINKED,
  isComputer,
  isTurnOf,
  isUnderWay,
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
  advice: Advice
  /** The move that a review shows, once the player has chosen one. */
  shown?: number
  /** A link's game, while the player decides whether to open it. */
  link?: Table
}

/** The coach gives a hint for a game under way, and a review of one that is over. */
export interface CoachInput {
  table: Table
  onProgress: (advice: Advice) => void
}

type Move = { square: number } & FromPanel

export type TicTacToeEvent =
  | ShellEvent
  | { type: 'SKIP' }
  | ({ type: 'PLAY' } & Move)
  | { type: 'CONFIGURE'; settings: Partial<Settings> }
  | { type: 'RETRY' | 'UNDO' | 'REDO' | 'HINT' | 'REVIEW' | 'BACK' | 'ACCEPT' }
  | { type: 'SHOW' | 'REPLAY'; ply: number }
  | { type: 'PROGRESS'; advice: Advice }
  | { type: 'LINK'; link: Table }

const unprovided = (): Promise<never> => Promise.reject(new Error('This actor was not provided.'))

function withNewRound(context: Context): Context {
  const begun = context.begun + 1
  return { ...context, begun, round: newRound(`${context.salt}.${begun}`, context.settings, context.round) }
}

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as TicTacToeEvent,
    input: {} as GameInput<TicTacToeSave>,
    emitted: {} as Emitted<Finished> | { type: 'refused'; square: number },
    tags: {} as 'ready' | 'thinking' | 'over',
  },
  actors: {
    opponent: fromPromise<number, Question>(unprovided),
    coach: fromPromise<Advice, CoachInput>(unprovided),
  },
  guards: {
    isFree: ({ context }, square: number) => positionOf(context).legal.includes(square),
    hasWinner: ({ context }) => winnerOf(context) !== null,
    boardFull: ({ context }) => positionOf(context).legal.length === 0,
    xToMove: ({ context }) => isTurnOf(context, 'X'),
    oToMove: ({ context }) => isTurnOf(context, 'O'),
    isComputer: ({ context }, mark: Mark) => isTurnOf(context, mark) && isComputer(context.settings, mark),
    changesGame: ({ context }, changes: Partial<Settings>) => changesGame(context, changes),
    canUndo: ({ context }) => plyAfter(context, -1) >= 0,
    canRedo: ({ context }) => context.round.undone.length > 0,
    losesGame: ({ context }, link: Table) => isUnderWay(context) && !carriesOn(link, context),
  },
  actions: {
    place: enqueueActions(
      ({ context: { settings, round: before }, enqueue }, { square, fromPanel }: Move) => {
        const round = {
          ...before,
          moves: [...before.moves, square],
          undone: [],
          counts: before.counts && !fromPanel,
        }
        enqueue.assign({ round })
        enqueue.emit({ type: 'cue', cue: cueFor({ settings, round }) })
      },
    ),
    refuse: enqueueActions(({ enqueue }, square: number) => {
      enqueue.emit({ type: 'refused', square })
      enqueue.emit({ type: 'cue', cue: 'refuse' })
    }),
    record: enqueueActions(({ context, enqueue }) => {
      if (!context.round.counts) return
      enqueue.emit({ type: 'result', ...resultOf(context) })
      enqueue.assign({ round: { ...context.round, counts: false } })
    }),
    clearBoard: assign(({ context }) => withNewRound(context)),
    configure: assign(({ context }, changes: Partial<Settings>) => ({
      settings: { ...context.settings, ...changes },
    })),
    changeGame: assign(({ context }, changes: Partial<Settings>) => {
      const changed = { ...context, settings: { ...context.settings, ...changes } }
      // A link's position can be tried against anyone; any other round belongs to its board and its sides.
      const stays = context.round.id.startsWith(LINKED) && isUnderWay(context) && !changes.board
      // The computer is not to be credited or blamed for an opening that it did not play.
      const counts = context.round.counts && changed.settings.opponent === 'friend'
      return stays ? { ...changed, round: { ...context.round, counts } } : withNewRound(changed)
    }),
    goTo: assign(({ context }, ply: number) => ({ round: roundAt(context.round, ply) })),
    assist: assign(({ context }) => ({ round: { ...context.round, assisted: true } })),
    advise: assign((_, advice: Advice) => ({ advice })),
    apologise: assign({ advice: { summary: 'The coach could not be reached.' } }),
    forget: assign({ advice: {}, shown: undefined }),
    show: assign((_, shown: number) => ({ shown })),
    holdLink: assign((_, link: Table) => ({ link })),
    openLink: assign(({ context }) => ({ ...context.link, link: undefined })),
    dropLink: assign({ link: undefined }),
  },
  delays: { splashTime: 1500 },
})

const personToMove = chart.createStateConfig({
  tags: 'ready',
  on: {
    PLAY: {
      guard: { type: 'isFree', params: ({ event }) => event.square },
      actions: { type: 'place', params: ({ event }) => event },
    },
  },
})

const coaching = chart.createStateConfig({
  invoke: {
    src: 'coach',
    input: ({ context: { settings, round }, self }) => ({
      table: { settings, round },
      onProgress: (advice: Advice) => self.send({ type: 'PROGRESS', advice }),
    }),
    onDone: { actions: { type: 'advise', params: ({ event }) => event.output } },
    onError: { actions: 'apologise' },
  },
  exit: 'forget',
})

/** X's turn and O's work alike. Leaving `thinking` cancels the computer, so a late reply cannot land. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- XState infers the states from it.
const turnOf = (mark: Mark) =>
  chart.createStateConfig({
    initial: 'person',
    states: {
      person: {
        ...personToMove,
        always: { guard: { type: 'isComputer', params: mark }, target: 'thinking' },
        on: { ...personToMove.on, HINT: { actions: 'assist', target: 'hinted' } },
      },
      hinted: { ...personToMove, ...coaching, on: { ...personToMove.on, HINT: 'person' } },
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

const ending = chart.createStateConfig({
  tags: 'over',
  entry: 'record',
  on: { END_PLAY: 'goodbye', REVIEW: 'reviewing' },
})

export const ticTacToeMachine = chart.createMachine({
  id: 'ticTacToe',
  context: ({ input: { salt, save } }) => ({ ...tableFrom(save, `${salt}.0`), salt, begun: 0, advice: {} }),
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
    won: ending,
    tie: ending,
    goodbye: { entry: 'clearBoard' },
    reviewing: {
      ...coaching,
      on: {
        PROGRESS: { actions: { type: 'advise', params: ({ event }) => event.advice } },
        SHOW: { actions: { type: 'show', params: ({ event }) => event.ply } },
        REPLAY: { actions: { type: 'goTo', params: ({ event }) => event.ply }, target: 'playing' },
        BACK: 'playing',
      },
    },
    askingFirst: {
      on: {
        ACCEPT: { actions: 'openLink', target: 'playing' },
        BACK: { actions: 'dropLink', target: 'playing' },
      },
    },
  },
  on: {
    NEW_GAME: { actions: 'clearBoard', target: '.playing' },
    END_PLAY: '.goodbye',
    UNDO: {
      guard: 'canUndo',
      actions: { type: 'goTo', params: ({ context }) => plyAfter(context, -1) },
      target: '.playing',
    },
    REDO: {
      guard: 'canRedo',
      actions: { type: 'goTo', params: ({ context }) => plyAfter(context, 1) },
      target: '.playing',
    },
    LINK: [
      {
        guard: { type: 'losesGame', params: ({ event }) => event.link },
        actions: { type: 'holdLink', params: ({ event }) => event.link },
        target: '.askingFirst',
      },
      { actions: [{ type: 'holdLink', params: ({ event }) => event.link }, 'openLink'], target: '.playing' },
    ],
    CONFIGURE: [
      {
        guard: { type: 'changesGame', params: ({ event }) => event.settings },
        actions: { type: 'changeGame', params: ({ event }) => event.settings },
        target: '.playing',
      },
      { actions: { type: 'configure', params: ({ event }) => event.settings } },
    ],
  },
})

export type TicTacToeActor = ActorRefFrom<typeof ticTacToeMachine>
export type TicTacToeSnapshot = SnapshotFrom<typeof ticTacToeMachine>
