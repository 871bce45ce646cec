import {
  and,
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  sendTo,
  setup,
  stateIn,
} from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Emitted } from '#machines/core/game.ts'
import type { Credentials, Session, User } from './classroom.ts'
import type { Context, Input } from './context.ts'
import type { ChoicesEvent, HistoryCommand, Screen, TabsCommand } from './events.ts'
import { isTemporary, needsLogin, readFailure } from './failure.ts'
import type { Ending, Settings } from './format.ts'
import type { ScoreRow } from './rules/scores.ts'
import { playSolo } from './solo.ts'
import type { TeacherMachine } from './teacher/machine.ts'
import { findCue, findResult, type Turn } from './turn.ts'

export type TurnInput = Pick<Context, 'session' | 'request' | 'solo' | 'salt'>

const LOGGED_OUT: Session = { user: null, hasTeacher: true }

/** The actors, guards, actions and delays that the chart names. With nothing provided, it plays on this device. */
export const choicesSetup = setup({
  types: {
    context: {} as Context,
    events: {} as ChoicesEvent,
    input: {} as Input,
    emitted: {} as Emitted<Ending>,
    children: {} as { history: 'history'; tabs: 'tabs' },
  },
  actors: {
    history: fromCallback<HistoryCommand>(() => undefined),
    tabs: fromCallback<TabsCommand>(() => undefined),
    connect: fromPromise<Session | null, Settings>(() => Promise.resolve(null)),
    playTurn: fromPromise<Turn, TurnInput>(({ input: { solo, request, salt } }) =>
      Promise.resolve(playSolo(solo, request, salt)),
    ),
    logIn: toBeProvided<User, Credentials>('logIn'),
    logOut: toBeProvided<void>('logOut'),
    fetchScores: toBeProvided<ScoreRow[]>('fetchScores'),
    loadTeacher: toBeProvided<TeacherMachine>('loadTeacher'),
  },
  // The top ten refreshes often enough for a classroom's big screen.
  delays: { retryDelay: 2000, refreshDelay: 5000 },
  guards: {
    isAlone: ({ context }) => context.session === null,
    leftClassroom: ({ context }) => context.session === null && context.settings.hadClassroom,
    mustLogIn: ({ context }) => context.session?.user === null,
    isLoggedIn: ({ context }) => Boolean(context.session?.user),
    canOpenAdmin: and([
      ({ context }: { context: Context }) => context.session?.user?.role === 'teacher',
      not(stateIn({ inside: 'admin' })),
    ]),
    isTeacherLoaded: ({ context }) => context.teacher !== null,
    wasInGame: ({ context }) => context.returnTo === 'game',
    wasInScores: ({ context }) => context.returnTo === 'scores',
    wasInAdmin: ({ context }) => context.returnTo === 'admin' && context.session?.user?.role === 'teacher',
    hasExpired: ({ event }) => needsLogin(readFailure(event)),
    isTemporary: ({ event }) => isTemporary(readFailure(event)),
    isOffered({ context, event }) {
      assertEvent(event, 'ANSWER')
      return context.reply?.question?.choices[event.choice] !== undefined
    },
    hasNoAdvice: ({ context }) => context.reply?.advice === undefined,
    wasAnswer: ({ context }) => context.request.type === 'answer',
    isOver: ({ context }) => Boolean(context.reply?.outcome),
    isEligible: ({ context: { session, solo, eligible } }) =>
      session === null && Boolean(solo.game?.question) && eligible,
  },
  actions: {
    recordScreen: enqueueActions(({ enqueue }, screen: Screen | null) =>
      enqueue.sendTo('history', { type: 'RECORD', screen }),
    ),
    tellOtherTabs: sendTo('tabs', { type: 'ANNOUNCE' }),
    setSession: assign(({ context }, session: Session | null) => ({
      session,
      settings: { ...context.settings, hadClassroom: session !== null },
    })),
    setUser: assign((_, user: User) => ({ session: { user, hasTeacher: true } })),
    clearUser: assign({
      session: LOGGED_OUT,
      reply: null,
      answeredQuestion: null,
      failure: { code: 'loggedOut' },
    }),
    setFailure: assign({ failure: ({ event }) => readFailure(event) }),
    clearFailure: assign({ failure: null }),
    clearReply: assign({ reply: null }),
    clearReturn: assign({ returnTo: null }),
    rename: assign(({ context, event }) => {
      assertEvent(event, 'RENAME')
      return { settings: { ...context.settings, name: event.name } }
    }),
    requestGame: assign((_, type: 'start' | 'resume') => ({
      request: { type },
      reply: null,
      answeredQuestion: null,
      failure: null,
    })),
    requestAnswer: assign(({ context: { reply }, event }) => {
      assertEvent(event, 'ANSWER')
      if (!reply) return {}
      const request = { type: 'answer', game: reply.id, turn: reply.turn, choice: event.choice } as const
      return { request, answeredQuestion: reply.question }
    }),
    requestAdvice: assign(({ context: { reply } }) =>
      reply ? { request: { type: 'advice', game: reply.id } } : {},
    ),
    setTurn: assign(({ context }, { reply, solo = context.solo }: Turn) => {
      const isNewGame = solo.game?.id !== context.solo.game?.id
      return { reply, solo, eligible: context.eligible || isNewGame, failure: null }
    }),
    playSound: enqueueActions(({ context, enqueue }) => {
      const cue = context.reply && findCue(context.reply)
      if (cue) enqueue.emit({ type: 'cue', cue })
    }),
    recordResult: enqueueActions(({ context, enqueue }) => {
      const result = findResult(context)
      if (result) enqueue.emit({ type: 'result', ...result })
    }),
    markPractice: assign({ eligible: false }),
    setScores: assign((_, scores: ScoreRow[]) => ({ scores, failure: null })),
    clearScores: assign({ scores: null, failure: null }),
    spawnTeacher: assign(({ context, spawn }, machine: TeacherMachine) => ({
      teacher: spawn(machine, { input: { teacherId: context.session?.user?.id ?? '' } }),
    })),
    tellTeacher: enqueueActions(({ context, enqueue }, type: 'OPEN' | 'CLOSE') => {
      if (context.teacher) enqueue.sendTo(context.teacher, { type })
    }),
    stopTeacher: enqueueActions(({ context, enqueue }) => {
      if (context.teacher) enqueue.stopChild(context.teacher)
      enqueue.assign({ teacher: null })
    }),
  },
})
