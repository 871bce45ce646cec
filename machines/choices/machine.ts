import { assign, enqueueActions, fromPromise, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate'
import { errorMessage } from '#machines/core/errors.ts'
import type { Emitted, FromPanel, ShellEvent } from '#machines/core/game.ts'
import { Refusal, type Credentials, type Reply, type Session, type User } from './classroom.ts'
import { contextOf, ENTRANCES, faceDown, userOf, type Context, type Input } from './context.ts'
import type { Ending } from './format.ts'
import { tidyName } from './rules/scores.ts'
import { playSolo, type Request, type Solo } from './solo.ts'

export type ChoicesEvent =
  | ShellEvent
  | {
      type:
        'PLAY' | 'SCORES' | 'ADMIN' | 'MENU' | 'ADVICE' | 'NEXT' | 'RETRY' | 'ALONE' | 'LOG_OUT' | 'EXPIRED'
    }
  | { type: 'ANSWER'; choice: number }
  | { type: 'NAME'; name: string }
  | ({ type: 'LOG_IN' } & Credentials)

/** `solo` is there when no server ran the turn. */
export interface Turn {
  reply: Reply
  solo?: Solo
}

export const UNNAMED = 'Player'

const statusOf = (event: object): number =>
  'error' in event && event.error instanceof Refusal ? event.error.status : 0
const noServer = (): Promise<never> => Promise.reject(new Error('No server was provided.'))

export const soloTurn = ({ solo, request, salt }: Context): Promise<Turn> =>
  Promise.resolve(playSolo(solo, request, salt))

export const choicesMachine = setup({
  types: {
    context: {} as Context,
    events: {} as ChoicesEvent,
    input: {} as Input,
    emitted: {} as Emitted<Ending>,
  },
  actors: {
    connect: fromPromise<Session | null, Context>(() => Promise.resolve(null)),
    logIn: fromPromise<User, ChoicesEvent>(noServer),
    logOut: fromPromise<unknown>(noServer),
    referee: fromPromise<Turn, Context>(({ input }) => soloTurn(input)),
  },
  guards: {
    stranger: ({ context }) => context.classroom !== null && !userOf(context),
    teacher: ({ context }) => userOf(context)?.role === 'teacher',
    loggedIn: ({ context }) => userOf(context) !== null,
    expired: ({ event }): boolean => statusOf(event) === 401,
    passing: ({ context }) => context.canRetry,
    offered: ({ context }, choice: number) => context.reply?.question?.choices[choice] !== undefined,
    unadvised: ({ context }) => context.reply?.advice === undefined,
    answered: ({ context }) => context.request.type === 'answer',
    over: ({ context }) => Boolean(context.reply?.outcome),
  },
  actions: {
    noteServer: assign(({ context }, classroom: Session | null) => ({
      classroom,
      settings: { ...context.settings, hadClassroom: classroom !== null },
    })),
    noteUser: assign((_, user: User) => ({ classroom: { user, hasTeacher: true }, trouble: '' })),
    forgetUser: assign({
      classroom: { user: null, hasTeacher: true },
      reply: null,
      asked: null,
      trouble: 'You have been logged out. Log in to carry on.',
    }),
    noteTrouble: assign(({ event }) => ({
      trouble: errorMessage('error' in event && event.error),
      canRetry: statusOf(event) === 0 || statusOf(event) >= 500,
    })),
    forgetPlace: assign({ place: null }),
    clearTrouble: assign({ trouble: '' }),
    rename: assign(({ context }, name: string) => ({ settings: { ...context.settings, name } })),
    goBack: enqueueActions(({ context: { place }, enqueue }) => {
      enqueue.assign({ place: null })
      if (place) enqueue.raise({ type: ENTRANCES[place] })
    }),
    ask: assign(({ context: { reply, counts }, event }, type: Request['type']) => {
      const [game, turn] = [reply?.id ?? '', reply?.turn ?? 0]
      const choice = event.type === 'ANSWER' ? event.choice : 0
      const isAboutTurn = type === 'answer' || type === 'advice'
      return {
        request:
          type === 'answer' ? { type, game, turn, choice } : type === 'advice' ? { type, game } : { type },
        reply: isAboutTurn ? reply : null,
        asked: isAboutTurn ? (reply?.question ?? null) : null,
        counts: counts && !(isAboutTurn && (event as FromPanel).fromPanel),
      }
    }),
    noteTurn: enqueueActions(({ context, enqueue }, { reply, solo }: Turn) => {
      const counts = context.counts || (solo !== undefined && solo.game?.id !== context.solo.game?.id)
      enqueue.assign({ reply, solo: faceDown(solo ?? context.solo), counts, trouble: '' })
      const { feedback, outcome } = reply
      if (feedback)
        enqueue.emit({
          type: 'cue',
          cue: outcome ? (outcome === 'won' ? 'win' : 'lose') : feedback.correct ? 'pop' : 'refuse',
        })
      if (!outcome || !solo?.game || !counts) return
      const data = {
        name: tidyName(context.settings.name) || UNNAMED,
        won: outcome === 'won',
        turns: reply.turn,
        advice: solo.game.advice,
      }
      enqueue.emit({ type: 'result', id: reply.id, data })
    }),
  },
}).createMachine({
  id: 'choices',
  context: ({ input }) => contextOf(input),
  initial: 'connecting',
  states: {
    connecting: {
      invoke: {
        src: 'connect',
        input: ({ context }) => context,
        onDone: { actions: { type: 'noteServer', params: ({ event }) => event.output }, target: 'inside' },
        onError: 'unreachable',
      },
      on: { ALONE: { actions: 'forgetPlace', target: 'inside' } },
    },
    unreachable: { on: { RETRY: 'connecting', ALONE: { actions: 'forgetPlace', target: 'inside' } } },
    login: { on: { LOG_IN: 'checking' } },
    checking: {
      invoke: {
        src: 'logIn',
        input: ({ event }) => event,
        onDone: { actions: { type: 'noteUser', params: ({ event }) => event.output }, target: 'inside' },
        onError: { actions: 'noteTrouble', target: 'login' },
      },
    },
    inside: {
      always: { guard: 'stranger', target: 'login' },
      initial: 'menu',
      states: {
        menu: {
          entry: 'goBack',
          on: {
            NAME: { actions: { type: 'rename', params: ({ event }) => event.name } },
            LOG_OUT: { guard: 'loggedIn', target: 'leaving' },
          },
        },
        leaving: {
          invoke: {
            src: 'logOut',
            onDone: { actions: 'forgetUser' },
            onError: { actions: 'noteTrouble', target: 'menu' },
          },
        },
        game: {
          initial: 'waiting',
          states: {
            waiting: {
              invoke: {
                src: 'referee',
                input: ({ context }) => context,
                onDone: [
                  {
                    guard: 'answered',
                    actions: { type: 'noteTurn', params: ({ event }) => event.output },
                    target: 'explaining',
                  },
                  { actions: { type: 'noteTurn', params: ({ event }) => event.output }, target: 'asking' },
                ],
                onError: [
                  { guard: 'expired', actions: 'forgetUser' },
                  { actions: 'noteTrouble', target: 'cutOff' },
                ],
              },
            },
            cutOff: { after: { 2000: { guard: 'passing', target: 'waiting' } } },
            asking: {
              always: { guard: 'over', target: 'over' },
              on: {
                ANSWER: {
                  guard: { type: 'offered', params: ({ event }) => event.choice },
                  actions: { type: 'ask', params: 'answer' },
                  target: 'waiting',
                },
                ADVICE: { guard: 'unadvised', actions: { type: 'ask', params: 'advice' }, target: 'waiting' },
              },
            },
            explaining: { on: { NEXT: 'asking' } },
            over: {},
          },
        },
        scores: {},
        admin: {},
        goodbye: {},
      },
      on: {
        PLAY: { actions: { type: 'ask', params: 'resume' }, target: '.game' },
        NEW_GAME: { actions: { type: 'ask', params: 'start' }, target: '.game' },
        SCORES: '.scores',
        ADMIN: { guard: 'teacher', target: '.admin' },
        MENU: { actions: 'clearTrouble', target: '.menu' },
        END_PLAY: '.goodbye',
        EXPIRED: { guard: 'loggedIn', actions: 'forgetUser' },
      },
    },
  },
})

export type ChoicesActor = ActorRefFrom<typeof choicesMachine>
export type ChoicesSnapshot = SnapshotFrom<typeof choicesMachine>
