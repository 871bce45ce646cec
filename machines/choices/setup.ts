import {
  and,
  assertEvent,
  assign,
  enqueueActions,
  forwardTo,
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
import { needsLogin, readFailure } from './failure.ts'
import type { Ending, Settings } from './format.ts'
import { handOver } from './players.ts'
import type { ScoreRow } from './rules/scores.ts'
import type { TeacherMachine } from './teacher/machine.ts'
import { findCue, findResult } from './turn.ts'
import { turnsMachine, type TurnsSnapshot } from './turns.ts'

const LOGGED_OUT: Session = { user: null, hasTeacher: true }

/** The actors, guards, actions and delays that the chart names. With nothing provided, it plays on this device. */
export const choicesSetup = setup({
  types: {
    context: {} as Context,
    events: {} as ChoicesEvent,
    input: {} as Input,
    emitted: {} as Emitted<Ending>,
    children: {} as { history: 'history'; tabs: 'tabs'; turns: 'turns' },
    tags: {} as 'unsaved',
  },
  actors: {
    history: fromCallback<HistoryCommand>(() => undefined),
    tabs: fromCallback<TabsCommand>(() => undefined),
    connect: fromPromise<Session | null, Settings>(() => Promise.resolve(null)),
    turns: turnsMachine,
    logIn: toBeProvided<User, Credentials>('logIn'),
    logOut: toBeProvided<void>('logOut'),
    fetchScores: toBeProvided<ScoreRow[]>('fetchScores'),
    loadTeacher: toBeProvided<TeacherMachine>('loadTeacher'),
  },
  // The top ten refreshes often enough for a classroom's big screen.
  delays: { refreshDelay: 5000 },
  guards: {
    isAlone: ({ context }) => context.session === null,
    inClassroom: ({ context }) => context.session !== null,
    canRejoin: and([
      ({ context }: { context: Context }) => context.session === null && context.settings.hadClassroom,
      stateIn({ inside: 'menu' }),
    ]),
    canLeave: and([
      ({ context }: { context: Context }) => Boolean(context.session?.user),
      stateIn({ inside: 'menu' }),
    ]),
    mustLogIn: ({ context }) => context.session?.user === null,
    isLoggedIn: ({ context }) => Boolean(context.session?.user),
    canAdmin: and([
      ({ context }: { context: Context }) => context.session?.user?.role === 'teacher',
      not(stateIn({ inside: 'admin' })),
    ]),
    isLoaded: ({ context }) => context.teacher !== null,
    hasExpired: ({ event }) => needsLogin(readFailure(event)),
    isOffered({ context, event }) {
      assertEvent(event, 'ANSWER')
      return context.phase === 'asking' && context.reply?.question?.choices[event.choice] !== undefined
    },
    canAdvise: ({ context }) => context.phase === 'asking' && context.reply?.advice === undefined,
    isExplaining: ({ context }) => context.phase === 'explaining',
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
      classroomGame: undefined,
      reply: null,
      answeredQuestion: null,
      failure: { code: 'loggedOut' },
    }),
    setFailure: assign({ failure: ({ event }) => readFailure(event) }),
    clearFailure: assign({ failure: null }),
    clearReply: assign({ reply: null }),
    clearReturn: assign({ returnTo: null }),
    // The history must not hear of a menu that is only passed through.
    recordOrReturn: enqueueActions(({ context: { returnTo, session }, enqueue }) => {
      if (session?.user === null) return
      if (returnTo === 'game') enqueue.raise({ type: 'PLAY', afterReload: true })
      else if (returnTo === 'scores') enqueue.raise({ type: 'SCORES' })
      else if (returnTo === 'admin' && session?.user.role === 'teacher') enqueue.raise({ type: 'ADMIN' })
      else enqueue.sendTo('history', { type: 'RECORD', screen: null })
    }),
    rename: assign(({ context, event }) => {
      assertEvent(event, 'RENAME')
      return { settings: { ...context.settings, name: event.name } }
    }),
    applyProfile: assign(({ event }) => {
      assertEvent(event, 'PROFILE')
      return { settings: event.save.settings }
    }),
    requestGame: assign(({ context }, type: 'start' | 'resume' | 'restore') => ({
      ...(context.session === null && type !== 'restore' && handOver(context)),
      request: type === 'restore' ? { type, game: context.classroomGame } : { type },
      reply: null,
      answeredQuestion: null,
      failure: null,
    })),
    passOn: forwardTo('turns'),
    followTurns: enqueueActions(({ context, enqueue }, { value: phase, context: turns }: TurnsSnapshot) => {
      const { request, reply, solo, answeredQuestion, failure } = turns
      const eligible = context.eligible || solo.game?.id !== context.solo.game?.id
      const changes = { phase, request, reply, solo, answeredQuestion, failure, eligible }
      enqueue.assign(changes)
      if (context.session && reply) enqueue.assign({ classroomGame: reply.id })
      if (phase !== 'explaining' || context.phase === 'explaining') return
      const cue = reply && findCue(reply)
      if (cue) enqueue.emit({ type: 'cue', cue })
      const result = findResult({ ...context, ...changes })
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
