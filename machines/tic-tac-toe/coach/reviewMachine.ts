import {
  assign,
  enqueueActions,
  sendParent,
  sendTo,
  setup,
  type ActorRefFrom,
  type SnapshotFrom,
} from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Players } from '../players.ts'
import { createMoveRequest, isLegalLine, type MoveRequest, type Round } from '../round.ts'
import { analystMachine } from './analyst.ts'
import { toReview, turningPoint } from './review.ts'
import type { Judgement, Variation } from './types.ts'

/** A game to review. The one on the table has the players of the open match, and a pasted one those that its record names. */
export interface Reviewed {
  source: 'present' | 'past' | 'pasted'
  round: Round
  players?: Players
}

interface Context extends Reviewed {
  /** The game's last positions, in order. The list grows towards the empty board while the coach works. */
  judgements: readonly Judgement[]
  /** The move on show, once the player has chosen one. */
  shownMove: number | null
  /** The line that is being explored. */
  variation: Variation | null
}

export type ReviewEvent =
  { type: 'SHOW'; move: number } | { type: 'EXPLORE'; variation: Variation } | { type: 'RETURN' | 'RETRY' }

const wasPlayed = ({ moves }: Round, move: number): boolean => move === 0 || move - 1 in moves

/** The game's move that is on show, or that exploring returns to. At first it is the one that decided the game. */
export const findGameMove = ({ round, judgements, shownMove }: Context): number =>
  shownMove ?? turningPoint(toReview(round, judgements)) ?? round.moves.length

/** The moves that the list and the arrows go through: the game's own, or those being explored. */
export const findLine = (context: Context): Variation =>
  context.variation ?? { moves: context.round.moves, shown: findGameMove(context) }

function findPosition(context: Context): { board: string; moves: readonly number[] } {
  const { moves, shown } = findLine(context)
  return { board: context.round.board, moves: moves.slice(0, shown) }
}

/** Goes through one game. It has a copy of that game, so nothing that happens at the table disturbs it. */
export const reviewMachine = setup({
  types: {
    context: {} as Context,
    input: {} as Reviewed & { move?: number },
    events: {} as ReviewEvent,
    children: {} as { analyst: 'analyst' },
  },
  actors: {
    /** Has an engine judge one position of the game. */
    judge: toBeProvided<Judgement, MoveRequest>('judge'),
    /** Finds the best moves in the position on show. */
    analyst: analystMachine,
  },
  guards: {
    /** Every position of the game has been judged, the empty board too. */
    isAllJudged: ({ context }) => context.judgements.length > context.round.moves.length,
    /** The rules allow every move of the line, and the move to show is one of them or the start. */
    isLegalLine: ({ context }, { moves, shown }: Variation) =>
      (shown === 0 || shown - 1 in moves) && isLegalLine(context.round.board, moves),
    /** The move is one that was played in this game, or is the start. */
    wasPlayed: ({ context }, move: number) => wasPlayed(context.round, move),
  },
  actions: {
    /** Adds a position’s judgement. If that shows which move decided the game, the analyst turns to it. */
    addJudgement: enqueueActions(({ context, enqueue }, judgement: Judgement) => {
      const next = { ...context, judgements: [judgement, ...context.judgements] }
      enqueue.assign(next)
      if (findGameMove(next) !== findGameMove(context))
        enqueue.sendTo('analyst', { type: 'STUDY', ...findPosition(next) })
    }),
    /** Chooses the move that is on show. */
    showMove: assign((_, shownMove: number) => ({ shownMove })),
    /** Has that move noted in the address. */
    reportMove: sendParent((_, move: number) => ({ type: 'MOVED_TO', place: { move } })),
    /** Remembers the line that is being explored, or forgets it. */
    setVariation: assign((_, variation: Variation | null) => ({ variation })),
    /** Gives the analyst the position on show. */
    study: sendTo('analyst', ({ context }) => ({ type: 'STUDY', ...findPosition(context) })),
  },
  delays: { analysisLimit: 15_000 },
}).createMachine({
  id: 'review',
  description: 'Goes through a game move by move.',
  context: ({ input: { move, ...reviewed } }) => ({
    ...reviewed,
    judgements: [],
    shownMove: move !== undefined && wasPlayed(reviewed.round, move) ? move : null,
    variation: null,
  }),
  invoke: { id: 'analyst', src: 'analyst', input: ({ context }) => findPosition(context) },
  initial: 'analysing',
  states: {
    analysing: {
      description:
        'An engine judges one position after another, from the last, so that the ending is explained first.',
      always: { guard: 'isAllJudged', target: 'ready' },
      invoke: {
        src: 'judge',
        input: ({ context: { round, judgements } }) => ({
          ...createMoveRequest(round),
          moves: round.moves.slice(0, round.moves.length - judgements.length),
        }),
        onDone: {
          actions: { type: 'addJudgement', params: ({ event }) => event.output },
          target: 'analysing',
          reenter: true,
        },
        onError: 'failed',
      },
      after: { analysisLimit: 'failed' },
    },
    ready: { description: 'Every position has been judged.' },
    failed: {
      description: 'The engine broke or never answered. The positions judged so far are kept.',
      on: { RETRY: 'analysing' },
    },
    exploring: {
      description: 'The player tries moves that were not played. The game stays as it is.',
      exit: { type: 'setVariation', params: null },
      on: { RETURN: { actions: 'study', target: 'analysing' } },
    },
  },
  on: {
    SHOW: {
      guard: { type: 'wasPlayed', params: ({ event }) => event.move },
      actions: [
        { type: 'showMove', params: ({ event }) => event.move },
        { type: 'reportMove', params: ({ event }) => event.move },
        'study',
      ],
    },
    EXPLORE: {
      guard: { type: 'isLegalLine', params: ({ event }) => event.variation },
      actions: [{ type: 'setVariation', params: ({ event }) => event.variation }, 'study'],
      target: '.exploring',
    },
  },
})

export type ReviewActor = ActorRefFrom<typeof reviewMachine>
export type ReviewSnapshot = SnapshotFrom<typeof reviewMachine>
