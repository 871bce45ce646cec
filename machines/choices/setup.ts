import { assign, enqueueActions, fromCallback, fromPromise, raise, sendTo, setup, stopChild } from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { Emitted } from '#machines/core/game.ts'
import type { Credentials, Reply, Session, User } from './classroom.ts'
import type { Context, Input } from './context.ts'
import type { ChoicesEvent, HistoryCommand, Screen, TabsCommand } from './events.ts'
import { needsLogin, type Failure } from './failure.ts'
import type { Ending } from './format.ts'
import { handOver } from './players.ts'
import type { ScoreRow } from './rules/scores.ts'
import type { Settings } from './save.ts'
import type { Turn } from './solo.ts'
import { teacherMachine } from './teacher/machine.ts'
import { findCue, findResult } from './turn.ts'
import { turnsMachine } from './turns.ts'

interface Destination {
  screen?: Screen | null
  afterReload?: boolean
}

const withUser = ({ session }: Context, user: User | null): Session => ({
  ...session,
  user,
  hasTeacher: true,
})

const isTeacher = ({ session }: Context): boolean => session?.user?.role === 'teacher'

/** The actors, guards, actions and delays that the chart names. With nothing provided, it plays on this device. */
export const choicesSetup = setup({
  types: {
    context: {} as Context,
    events: {} as ChoicesEvent,
    input: {} as Input,
    emitted: {} as Emitted<Ending>,
    children: {} as { history: 'history'; tabs: 'tabs'; turns: 'turns'; teacher: 'teacher' },
    tags: {} as 'unsaved',
  },
  actors: {
    /** Keeps the browser’s Back and Forward buttons in step with the screens. */
    history: fromCallback<HistoryCommand>(() => undefined),
    /** Announces a login or a logout to the other tabs, and hears of theirs. */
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
    /** Runs the teacher’s pages. */
    teacher: teacherMachine,
  },
  // The top ten refreshes often enough for a classroom's big screen.
  delays: { refreshDelay: 5000 },
  guards: {
    /** The player is playing alone, and not in a classroom. */
    isAlone: ({ context }) => context.session === null,
    /** The player is in a classroom. */
    inClassroom: ({ context }) => context.session !== null,
    /** The player is playing alone after having been in a classroom. */
    canRejoin: ({ context }) => context.session === null && context.settings.hadClassroom,
    /** There is a classroom, and nobody is logged in to it. */
    mustLogIn: ({ context }) => context.session?.user === null,
    /** Someone is logged in. */
    isLoggedIn: ({ context }) => Boolean(context.session?.user),
    /** A teacher is logged in. */
    isTeacher: ({ context }) => isTeacher(context),
    // Only the page knows what is unsaved, so it provides a more exact guard.
    /** Logging out would erase a teacher’s work that only this page holds. */
    wouldLoseWork: ({ context }) => isTeacher(context),
    /** The server says that the login has run out. */
    hasExpired: (_, failure: Failure) => needsLogin(failure),
    /** A game is under way on this device, and still counts in the statistics. */
    isEligible: ({ context: { session, solo, eligible } }) =>
      session === null && Boolean(solo.game?.question) && eligible,
  },
  actions: {
    /** Notes the screen in the browser’s history. */
    recordScreen: enqueueActions(({ enqueue }, screen: Screen | null) =>
      enqueue.sendTo('history', { type: 'RECORD', screen }),
    ),
    /** Announces to the other tabs that someone has logged in or out. */
    announceLogin: sendTo('tabs', { type: 'ANNOUNCE' }),
    /** Remembers whether there is a classroom, and who is logged in. */
    setSession: assign(({ context }, session: Session | null) => ({
      session,
      settings: { ...context.settings, hadClassroom: session !== null },
    })),
    /** Remembers who has logged in. */
    setUser: assign(({ context }, user: User) => ({ session: withUser(context, user) })),
    /** Forgets the login, and the game that went with it. */
    clearUser: assign({
      session: ({ context }) => withUser(context, null),
      classroomGame: undefined,
      standing: null,
      failure: { code: 'loggedOut' },
    }),
    /** Reports that the login has run out. */
    reportExpiry: raise({ type: 'EXPIRED' }),
    /** Remembers why the request failed. */
    setFailure: assign((_, failure: Failure) => ({ failure })),
    /** Forgets the last failure. */
    clearFailure: assign({ failure: null }),
    /** Forgets where the player stood. */
    clearStanding: assign({ standing: null }),
    /** Forgets the screen that was open before the reload. */
    clearReturn: assign({ returnTo: null }),
    // A menu that is only passed through must not become an entry in the browser's history.
    /** Goes on to the screen that a reload or the browser’s history asks for, or else notes the menu there. */
    recordOrReturn: enqueueActions(({ context, enqueue }, { screen, afterReload }: Destination) => {
      if (screen === 'game') enqueue.raise({ type: afterReload ? 'RESTORE' : 'PLAY' })
      else if (screen === 'scores') enqueue.raise({ type: 'SCORES' })
      else if (screen === 'admin' && isTeacher(context)) enqueue.raise({ type: 'ADMIN' })
      else enqueue.sendTo('history', { type: 'RECORD', screen: null })
    }),
    /** Changes the player’s name. */
    rename: assign(({ context }, name: string) => ({ settings: { ...context.settings, name } })),
    /** Takes up the settings as another tab or an import has left them. */
    applyProfile: assign((_, settings: Settings) => ({ settings })),
    /** On this device, brings back the game of the name in the menu, and keeps the last player’s. */
    handOver: assign(({ context }) => (context.session ? {} : handOver(context))),
    /** Saves the game on this device, or the id of the classroom’s. A new game counts in the statistics again. */
    saveTurn: assign(({ context }, { reply, solo = context.solo }: Turn) => ({
      solo,
      eligible: context.eligible || solo.game?.id !== context.solo.game?.id,
      classroomGame: context.session ? reply.id : context.classroomGame,
      standing: { reputation: reply.reputation, turn: reply.turn },
    })),
    /** Asks for the sound of a right or a wrong answer, or of the ending. */
    playSound: enqueueActions(({ enqueue }, reply: Reply) => {
      const cue = findCue(reply)
      if (cue) enqueue.emit({ type: 'cue', cue })
    }),
    /** If this answer ended a game on this device, hands the result to the app to store. */
    recordIfOver: enqueueActions(({ context, enqueue }, reply: Reply) => {
      const result = findResult(context, reply)
      if (result) enqueue.emit({ type: 'result', ...result })
    }),
    /** Keeps this game out of the statistics. */
    markPractice: assign({ eligible: false }),
    /** Remembers the classroom’s top ten. */
    setScores: assign((_, scores: ScoreRow[]) => ({ scores, failure: null })),
    /** Forgets the top ten that was last shown. */
    clearScores: assign({ scores: null, failure: null }),
    // It outlives the teacher's screen, because a reply with new passwords may arrive after that has been left.
    /** Starts the chart of the teacher’s pages, if a teacher is logged in. */
    startTeacher: enqueueActions(({ context: { session }, enqueue }) => {
      if (session?.user?.role === 'teacher')
        enqueue.spawnChild('teacher', { id: 'teacher', input: { teacherId: session.user.id } })
    }),
    /** Sends OPEN to the teacher’s chart. */
    openTeacher: sendTo('teacher', { type: 'OPEN' }),
    /** Sends CLOSE to the teacher’s chart. */
    closeTeacher: sendTo('teacher', { type: 'CLOSE' }),
    /** Stops the teacher’s chart, if it is running. */
    stopTeacher: stopChild('teacher'),
  },
})
