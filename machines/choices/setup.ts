import {
  and,
  assertEvent,
  assign,
  enqueueActions,
  forwardTo,
  fromCallback,
  fromPromise,
  raise,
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

const isTeacher = ({ session }: Context): boolean => session?.user?.role === 'teacher'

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
    /** Keeps the browser’s Back and Forward buttons in step with the screens. */
    history: fromCallback<HistoryCommand>(() => undefined),
    /** Tells the other tabs of a login or a logout, and hears of theirs. */
    tabs: fromCallback<TabsCommand>(() => undefined),
    /** Asks whether there is a classroom server, and who is logged in to it. */
    connect: fromPromise<Session | null, Settings>(() => Promise.resolve(null)),
    /** Plays one game, question by question. */
    turns: turnsMachine,
    /** Has the server check a username and a password. */
    logIn: toBeProvided<User, Credentials>('logIn'),
    /** Has the server end the login. */
    logOut: toBeProvided<void>('logOut'),
    /** Fetches the classroom’s top ten. */
    fetchScores: toBeProvided<ScoreRow[]>('fetchScores'),
    /** Fetches the code of the teacher’s pages. */
    loadTeacher: toBeProvided<TeacherMachine>('loadTeacher'),
  },
  // The top ten refreshes often enough for a classroom's big screen.
  delays: { refreshDelay: 5000 },
  guards: {
    /** The player is playing alone, and not in a classroom. */
    isAlone: ({ context }) => context.session === null,
    /** The player is in a classroom. */
    inClassroom: ({ context }) => context.session !== null,
    /** The player is at the menu, playing alone after having been in a classroom. */
    canRejoin: and([
      ({ context }: { context: Context }) => context.session === null && context.settings.hadClassroom,
      stateIn({ inside: 'menu' }),
    ]),
    /** The player is at the menu, and is logged in. */
    canLeave: and([
      ({ context }: { context: Context }) => Boolean(context.session?.user),
      stateIn({ inside: 'menu' }),
    ]),
    /** There is a classroom, and nobody is logged in to it. */
    mustLogIn: ({ context }) => context.session?.user === null,
    /** Someone is logged in. */
    isLoggedIn: ({ context }) => Boolean(context.session?.user),
    /** A teacher is logged in. */
    isTeacher: ({ context }) => isTeacher(context),
    /** The teacher’s pages have been loaded already. */
    isLoaded: ({ context }) => context.teacher !== null,
    /** The server says that the login has run out. */
    hasExpired: ({ event }) => needsLogin(readFailure(event)),
    /** A question is waiting for its answer, and this is one of its choices. */
    isOffered({ context, event }) {
      assertEvent(event, 'ANSWER')
      return context.phase === 'asking' && context.reply?.question?.choices[event.choice] !== undefined
    },
    /** A question is waiting for its answer, and its advice has not been given yet. */
    canAdvise: ({ context }) => context.phase === 'asking' && context.reply?.advice === undefined,
    /** The explanation of an answer is on screen. */
    isExplaining: ({ context }) => context.phase === 'explaining',
    /** A game is under way on this device, and still counts in the statistics. */
    isEligible: ({ context: { session, solo, eligible } }) =>
      session === null && Boolean(solo.game?.question) && eligible,
  },
  actions: {
    /** Notes the screen in the browser’s history. */
    recordScreen: enqueueActions(({ enqueue }, screen: Screen | null) =>
      enqueue.sendTo('history', { type: 'RECORD', screen }),
    ),
    /** Tells the other tabs that someone has logged in or out. */
    tellOtherTabs: sendTo('tabs', { type: 'ANNOUNCE' }),
    /** Remembers whether there is a classroom, and who is logged in. */
    setSession: assign(({ context }, session: Session | null) => ({
      session,
      settings: { ...context.settings, hadClassroom: session !== null },
    })),
    /** Remembers who has logged in. */
    setUser: assign((_, user: User) => ({ session: { user, hasTeacher: true } })),
    /** Forgets the login, and the game that went with it. */
    clearUser: assign({
      session: LOGGED_OUT,
      classroomGame: undefined,
      reply: null,
      answeredQuestion: null,
      failure: { code: 'loggedOut' },
    }),
    /** Reports that the login has run out. */
    reportExpiry: raise({ type: 'EXPIRED' }),
    /** Remembers why the request failed. */
    setFailure: assign({ failure: ({ event }) => readFailure(event) }),
    /** Forgets the last failure. */
    clearFailure: assign({ failure: null }),
    /** Forgets the game that was on screen. */
    clearReply: assign({ reply: null }),
    /** Forgets the screen that was open before the reload. */
    clearReturn: assign({ returnTo: null }),
    // The history must not hear of a menu that is only passed through.
    /** Goes on to the screen that a reload or the browser’s history asks for, or else notes the menu there. */
    recordOrReturn: enqueueActions(({ context, event, enqueue }) => {
      const screen = event.type === 'MENU' ? event.goOnTo : context.returnTo
      if (screen === 'game') enqueue.raise({ type: 'PLAY', afterReload: event.type !== 'MENU' })
      else if (screen === 'scores') enqueue.raise({ type: 'SCORES' })
      else if (screen === 'admin' && isTeacher(context)) enqueue.raise({ type: 'ADMIN' })
      else enqueue.sendTo('history', { type: 'RECORD', screen: null })
    }),
    /** Changes the player’s name. */
    rename: assign(({ context, event }) => {
      assertEvent(event, 'RENAME')
      return { settings: { ...context.settings, name: event.name } }
    }),
    /** Takes up the settings as another tab or an import has left them. */
    applyProfile: assign(({ event }) => {
      assertEvent(event, 'PROFILE')
      return { settings: event.save.settings }
    }),
    /** Prepares the request that starts, resumes or restores a game. */
    requestGame: assign(({ context }, type: 'start' | 'resume' | 'restore') => ({
      ...(context.session === null && type !== 'restore' && handOver(context)),
      request: type === 'restore' ? { type, game: context.classroomGame } : { type },
      reply: null,
      answeredQuestion: null,
      failure: null,
    })),
    /** Passes the event on to the chart of the turns. */
    passOn: forwardTo('turns'),
    /** Copies what the turns have come to, and hands the app any sound or result. */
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
    /** Keeps this game out of the statistics. */
    markPractice: assign({ eligible: false }),
    /** Remembers the classroom’s top ten. */
    setScores: assign((_, scores: ScoreRow[]) => ({ scores, failure: null })),
    /** Forgets the top ten that was last shown. */
    clearScores: assign({ scores: null, failure: null }),
    /** Starts the chart of the teacher’s pages as a child actor. */
    spawnTeacher: assign(({ context, spawn }, machine: TeacherMachine) => ({
      teacher: spawn(machine, { input: { teacherId: context.session?.user?.id ?? '' } }),
    })),
    /** Tells the teacher’s chart that its pages have been opened or closed. */
    tellTeacher: enqueueActions(({ context, enqueue }, type: 'OPEN' | 'CLOSE') => {
      if (context.teacher) enqueue.sendTo(context.teacher, { type })
    }),
    /** Stops the teacher’s chart, if it is running. */
    stopTeacher: enqueueActions(({ context, enqueue }) => {
      if (context.teacher) enqueue.stopChild(context.teacher)
      enqueue.assign({ teacher: null })
    }),
  },
})
