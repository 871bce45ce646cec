import { assign, fromPromise, sendParent, setup, type SnapshotFrom } from 'xstate'
import type { Reply, Session } from './classroom.ts'
import type { ChoicesEvent } from './events.ts'
import { isTemporary, needsLogin, readFailure, type Failure } from './failure.ts'
import type { GameView } from './rules/game.ts'
import { playSolo, type Solo, type Turn, type TurnRequest } from './solo.ts'

export interface TurnInput {
  salt: string
  /** This is null when the game runs on this device. */
  session: Session | null
  /** The game on this device. It holds the right answer, so screens read `reply` instead. */
  solo: Solo
  /** The latest request, which is sent again if it fails. */
  request: TurnRequest
}

interface Context extends TurnInput {
  reply: Reply | null
  /** The question that was last answered. The reply to an answer already holds the next one. */
  answeredQuestion: GameView['question']
  failure: Failure | null
}

export type Move = { type: 'ANSWER'; choice: number } | { type: 'ADVICE' | 'NEXT' }

/** One game, turn by turn. It sends its parent TURN_PLAYED for each reply, and EXPIRED if the login runs out. */
export const turnsMachine = setup({
  types: { context: {} as Context, events: {} as Move, input: {} as TurnInput },
  actors: {
    /** Gets the reply to a request, from the classroom server or from this device. */
    playTurn: fromPromise<Turn, TurnInput>(({ input: { solo, request, salt } }) =>
      Promise.resolve(playSolo(solo, request, salt)),
    ),
  },
  delays: { retryDelay: 2000, questionsDelay: 5000 },
  guards: {
    /** The server says that the login has run out. */
    hasExpired: (_, failure: Failure) => needsLogin(failure),
    /** The failure may pass, so the request is worth sending again. */
    isTemporary: (_, failure: Failure) => isTemporary(failure),
    /** The server would not start a game, because the player’s class has no questions. */
    isRefusedForQuestions: (_, failure: Failure) => failure.code === 'noQuestions',
    /** The question has this choice. */
    isOffered: ({ context }, choice: number) => context.reply?.question?.choices[choice] !== undefined,
    /** The advice on this question has not been given yet. */
    canAdvise: ({ context }) => context.reply?.advice === undefined,
    /** The reply says whether an answer was right. */
    hasFeedback: (_, { reply }: Turn) => reply.feedback !== undefined,
    /** The game is unfinished, but the player’s class has no questions left. */
    hasNoQuestion: ({ context }) => context.reply?.waiting !== undefined,
    /** A classroom’s game goes on, and its teacher may have withdrawn the next question since it was dealt. */
    mayBeWithdrawn: ({ context: { session, reply } }) => session !== null && !reply?.outcome,
    /** The game has been won or lost. */
    isOver: ({ context }) => Boolean(context.reply?.outcome),
  },
  actions: {
    /** Makes the player’s choice the next request. */
    requestAnswer: assign(({ context: { reply } }, choice: number) => {
      if (!reply) return {}
      const { id: game, turn, redeals = 0 } = reply
      const request = { type: 'answer', game, turn, choice, redeals } as const
      return { request, answeredQuestion: reply.question }
    }),
    /** Makes advice on this question the next request. */
    requestAdvice: assign(({ context: { reply } }) =>
      reply ? { request: { type: 'advice', game: reply.id } } : {},
    ),
    /** Makes this game, as it stands now, the next request. */
    requestView: assign(({ context: { reply } }) =>
      reply ? { request: { type: 'view', game: reply.id } } : {},
    ),
    /** Makes the game under way, or else a new one, the next request. */
    requestResume: assign({ request: { type: 'resume' } }),
    /** Remembers why the game has no question. */
    explainWait: assign({ failure: ({ context }) => context.reply?.waiting ?? null }),
    /** Remembers the reply, and the game as it now stands. */
    setTurn: assign(({ context }, { reply, solo = context.solo }: Turn) => ({ reply, solo, failure: null })),
    /** Sends the turn to the parent chart, which saves the game. */
    reportTurn: sendParent((_, turn: Turn) => ({ type: 'TURN_PLAYED', turn }) satisfies ChoicesEvent),
    /** Sends EXPIRED to the parent chart, as the login has run out. */
    reportExpiry: sendParent({ type: 'EXPIRED' }),
    /** Remembers why the request failed. */
    setFailure: assign((_, failure: Failure) => ({ failure })),
  },
}).createMachine({
  id: 'turns',
  description: 'Asks one question after another until the game is won or lost.',
  context: ({ input }) => ({ ...input, reply: null, answeredQuestion: null, failure: null }),
  initial: 'waiting',
  states: {
    waiting: {
      description: 'The server, or this device, works out the reply.',
      invoke: {
        src: 'playTurn',
        input: ({ context: { session, request, solo, salt } }) => ({ session, request, solo, salt }),
        onDone: [
          {
            guard: { type: 'hasFeedback', params: ({ event }) => event.output },
            actions: [
              { type: 'setTurn', params: ({ event }) => event.output },
              { type: 'reportTurn', params: ({ event }) => event.output },
            ],
            target: 'explaining',
          },
          {
            actions: [
              { type: 'setTurn', params: ({ event }) => event.output },
              { type: 'reportTurn', params: ({ event }) => event.output },
            ],
            target: 'asking',
          },
        ],
        onError: [
          {
            guard: { type: 'hasExpired', params: ({ event }) => readFailure(event.error) },
            target: 'expired',
          },
          {
            guard: { type: 'isTemporary', params: ({ event }) => readFailure(event.error) },
            actions: { type: 'setFailure', params: ({ event }) => readFailure(event.error) },
            target: 'retrying',
          },
          {
            guard: { type: 'isRefusedForQuestions', params: ({ event }) => readFailure(event.error) },
            actions: { type: 'setFailure', params: ({ event }) => readFailure(event.error) },
            target: 'noQuestions',
          },
          {
            actions: { type: 'setFailure', params: ({ event }) => readFailure(event.error) },
            target: 'refused',
          },
        ],
      },
    },
    retrying: {
      description: 'The request failed, and will be sent again.',
      after: { retryDelay: 'waiting' },
    },
    refused: { description: 'The server refused the request, and says why.' },
    noQuestions: {
      description: 'The class has no questions. The game asks again until the teacher has given it some.',
      after: { questionsDelay: 'waiting' },
    },
    asking: {
      description: 'The player reads a situation and chooses.',
      always: [
        { guard: 'isOver', target: 'over' },
        { guard: 'hasNoQuestion', actions: ['explainWait', 'requestResume'], target: 'noQuestions' },
      ],
      on: {
        ANSWER: {
          guard: { type: 'isOffered', params: ({ event }) => event.choice },
          actions: { type: 'requestAnswer', params: ({ event }) => event.choice },
          target: 'waiting',
        },
        ADVICE: { guard: 'canAdvise', actions: 'requestAdvice', target: 'waiting' },
      },
    },
    explaining: {
      description: 'The right choice is shown and explained.',
      on: {
        NEXT: [{ guard: 'mayBeWithdrawn', actions: 'requestView', target: 'waiting' }, { target: 'asking' }],
      },
    },
    over: { description: 'Reputation or Virus has reached 100.' },
    expired: { description: 'The login has run out.', entry: 'reportExpiry' },
  },
})

export type TurnsSnapshot = SnapshotFrom<typeof turnsMachine>
