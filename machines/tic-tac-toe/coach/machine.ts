import { assign, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import { createMoveRequest, type GameState, type MoveRequest } from '../round.ts'
import { rulesFor } from '../rules/boards.ts'
import type { Hint, Judgement, Source, Variation } from './types.ts'

interface Context {
  /** The game that the coach was last asked about. */
  game: GameState
  source: Source
  hint: Hint | null
  /** A review's last positions, in order. The list grows towards the empty board while the coach works. */
  judgements: readonly Judgement[]
  /** The move that a review shows, once the player has chosen one. */
  shownMove: number | null
  /** The line that is being explored. */
  variation: Variation | null
}

export type CoachEvent =
  | { type: 'HINT'; game: GameState }
  | { type: 'REVIEW'; game: GameState; source: Source }
  | { type: 'SHOW'; move: number }
  | { type: 'EXPLORE'; variation: Variation }
  | { type: 'RETURN' | 'RETRY' | 'CLOSE' | 'TURN_OVER' | 'MOVED_ON' }

const NO_ADVICE = { hint: null, judgements: [], shownMove: null }

/** Gives hints and reviews. It is apart from the main chart because advice never changes whose turn it is. */
export const coachMachine = setup({
  types: { context: {} as Context, input: {} as { game: GameState }, events: {} as CoachEvent },
  actors: {
    /** Has an engine find a good move, and the reason for it. */
    findHint: toBeProvided<Hint, MoveRequest>('findHint'),
    /** Has an engine judge one position of the round. */
    judge: toBeProvided<Judgement, MoveRequest>('judge'),
  },
  guards: {
    /** The review is of the game on the table. */
    isPresentGame: ({ context }) => context.source === 'present',
    /** Every position of the round has been judged, the empty board too. */
    isAllJudged: ({ context }) => context.judgements.length > context.game.round.moves.length,
    /** The rules allow every move of the line, and the move to show is one of them or the start. */
    isLegalLine: ({ context }, { moves, shown }: Variation) =>
      (shown === 0 || shown - 1 in moves) &&
      moves.every((square, ply) =>
        rulesFor(context.game.settings.board).after(moves.slice(0, ply)).legal.includes(square),
      ),
    /** The move is one that was played in this round, or is the start. */
    wasPlayed: ({ context }, move: number) => move === 0 || move - 1 in context.game.round.moves,
  },
  actions: {
    /** Remembers the game to advise on. */
    setGame: assign((_, game: GameState) => ({ game })),
    /** Remembers the game to review, and where it comes from. */
    setReview: assign((_, { game, source }: Pick<Context, 'game' | 'source'>) => ({
      game,
      source,
      ...NO_ADVICE,
    })),
    /** Remembers the hint to show. */
    setHint: assign((_, hint: Hint) => ({ hint })),
    /** Adds a position’s judgement to the review. */
    addJudgement: assign(({ context }, judgement: Judgement) => ({
      judgements: [judgement, ...context.judgements],
    })),
    /** Chooses the move that the review shows. */
    showMove: assign((_, shownMove: number) => ({ shownMove })),
    /** Remembers the line that is being explored, or forgets it. */
    setVariation: assign((_, variation: Variation | null) => ({ variation })),
    /** Forgets the hint and the review. */
    clearAdvice: assign(NO_ADVICE),
  },
  delays: { analysisLimit: 15_000 },
}).createMachine({
  id: 'coach',
  description: 'Gives a hint during a round, and reviews any game.',
  context: ({ input }) => ({ ...input, source: 'present', variation: null, ...NO_ADVICE }),
  initial: 'idle',
  states: {
    idle: {
      description: 'Nobody has asked for advice.',
      entry: 'clearAdvice',
      on: {
        HINT: { actions: { type: 'setGame', params: ({ event }) => event.game }, target: 'hinting' },
      },
    },
    hinting: {
      description: 'Advises on the next move, until it is made or Hint is pressed again.',
      initial: 'analysing',
      states: {
        analysing: {
          description: 'An engine weighs the free squares.',
          invoke: {
            src: 'findHint',
            input: ({ context }) => createMoveRequest(context.game),
            onDone: { actions: { type: 'setHint', params: ({ event }) => event.output }, target: 'ready' },
            onError: 'failed',
          },
          after: { analysisLimit: 'failed' },
        },
        ready: { description: 'The hint is on the board.' },
        failed: {
          description: 'The engine broke or never answered, and Hint asks it again.',
          on: { HINT: 'analysing' },
        },
      },
      on: { HINT: 'idle', TURN_OVER: 'idle' },
    },
    reviewing: {
      description: 'Goes through a round move by move.',
      initial: 'analysing',
      states: {
        analysing: {
          description:
            'An engine judges one position after another, from the last, so that the ending is explained first.',
          always: { guard: 'isAllJudged', target: 'ready' },
          invoke: {
            src: 'judge',
            input: ({ context: { game, judgements } }) => ({
              ...createMoveRequest(game),
              moves: game.round.moves.slice(0, game.round.moves.length - judgements.length),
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
          description: 'The player tries moves that were not played. The round stays as it is.',
          exit: { type: 'setVariation', params: null },
          on: { RETURN: 'analysing' },
        },
      },
      on: {
        SHOW: {
          guard: { type: 'wasPlayed', params: ({ event }) => event.move },
          actions: { type: 'showMove', params: ({ event }) => event.move },
        },
        EXPLORE: {
          guard: { type: 'isLegalLine', params: ({ event }) => event.variation },
          actions: { type: 'setVariation', params: ({ event }) => event.variation },
          target: '.exploring',
        },
        CLOSE: 'idle',
        MOVED_ON: { guard: 'isPresentGame', target: 'idle' },
      },
    },
  },
  on: { REVIEW: { actions: { type: 'setReview', params: ({ event }) => event }, target: '.reviewing' } },
})

export type CoachActor = ActorRefFrom<typeof coachMachine>
export type CoachSnapshot = SnapshotFrom<typeof coachMachine>
