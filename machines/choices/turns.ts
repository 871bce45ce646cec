import { assertEvent, assign, fromPromise, sendParent, setup, type SnapshotFrom } from 'xstate'
import type { Context } from './context.ts'
import type { Move } from './events.ts'
import { isTemporary, needsLogin, readFailure } from './failure.ts'
import { playSolo } from './solo.ts'
import type { Turn } from './turn.ts'

export type TurnInput = Pick<Context, 'session' | 'request' | 'solo' | 'salt'>

type TurnsContext = TurnInput & Pick<Context, 'reply' | 'answeredQuestion' | 'failure'>

/** One game, turn by turn. The chart of Choices passes on the legal moves, and copies what comes of them. */
export const turnsMachine = setup({
  types: { context: {} as TurnsContext, events: {} as Move, input: {} as TurnInput },
  actors: {
    /** Gets the reply to a request, from the classroom server or from this device. */
    playTurn: fromPromise<Turn, TurnInput>(({ input: { solo, request, salt } }) =>
      Promise.resolve(playSolo(solo, request, salt)),
    ),
  },
  delays: { retryDelay: 2000, questionsDelay: 5000 },
  guards: {
    /** The server says that the login has run out. */
    hasExpired: ({ event }) => needsLogin(readFailure(event)),
    /** The failure may pass, so the request is worth sending again. */
    isTemporary: ({ event }) => isTemporary(readFailure(event)),
    /** The server would not start a game, because the player’s class has no questions. */
    isRefusedForQuestions: ({ event }) => readFailure(event).code === 'noQuestions',
    /** The reply says whether an answer was right. */
    hasFeedback: (_, { reply }: Turn) => reply.feedback !== undefined,
    /** The game is unfinished, but the player’s class has no questions left. */
    hasNoQuestion: ({ context }) => context.reply?.waiting !== undefined,
    /** The game has been won or lost. */
    isOver: ({ context }) => Boolean(context.reply?.outcome),
  },
  actions: {
    /** Makes the player’s choice the next request. */
    requestAnswer: assign(({ context: { reply }, event }) => {
      assertEvent(event, 'ANSWER')
      if (!reply) return {}
      const { id: game, turn, redeals = 0 } = reply
      const request = { type: 'answer', game, turn, choice: event.choice, redeals } as const
      return { request, answeredQuestion: reply.question }
    }),
    /** Makes advice on this question the next request. */
    requestAdvice: assign(({ context: { reply } }) =>
      reply ? { request: { type: 'advice', game: reply.id } } : {},
    ),
    /** Makes the game under way, or else a new one, the next request. */
    requestResume: assign({ request: { type: 'resume' } }),
    /** Remembers why the game has no question. */
    explainWait: assign({ failure: ({ context }) => context.reply?.waiting ?? null }),
    /** Remembers the reply, and the game as it now stands. */
    setTurn: assign(({ context }, { reply, solo = context.solo }: Turn) => ({ reply, solo, failure: null })),
    /** Tells the parent chart that the login has run out. */
    reportExpiry: sendParent({ type: 'EXPIRED' }),
    /** Remembers why the request failed. */
    setFailure: assign({ failure: ({ event }) => readFailure(event) }),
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
            actions: { type: 'setTurn', params: ({ event }) => event.output },
            target: 'explaining',
          },
          { actions: { type: 'setTurn', params: ({ event }) => event.output }, target: 'asking' },
        ],
        onError: [
          { guard: 'hasExpired', target: 'expired' },
          { guard: 'isTemporary', actions: 'setFailure', target: 'retrying' },
          { guard: 'isRefusedForQuestions', actions: 'setFailure', target: 'noQuestions' },
          { actions: 'setFailure', target: 'refused' },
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
        ANSWER: { actions: 'requestAnswer', target: 'waiting' },
        ADVICE: { actions: 'requestAdvice', target: 'waiting' },
      },
    },
    explaining: { description: 'The right choice is shown and explained.', on: { NEXT: 'asking' } },
    over: { description: 'Reputation or Virus has reached 100.' },
    expired: { description: 'The login has run out.', entry: 'reportExpiry' },
  },
})

export type TurnsSnapshot = SnapshotFrom<typeof turnsMachine>
