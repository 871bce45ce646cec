import { assign, fromCallback, fromPromise, setup, type ActorRefFrom, type EventObject } from 'xstate'
import { errorMessage } from '#machines/core/errors.ts'
import type { Session } from '#machines/core/game.ts'
import type { Preferences } from './preferences.ts'

export interface Problem {
  text: string
  /** Whether reloading the page may put it right. */
  reload?: boolean
}

interface Input {
  game: string
  preferences: Preferences
}

interface Context extends Input {
  session: Session | null
  /** Why the game is in `failed`. */
  failure: string
  /** Which dialog `overlay.dialog` shows. */
  dialog: string
  problems: readonly Problem[]
}

export type AppEvent =
  | { type: 'OPEN_MENU' }
  | { type: 'OPEN_DIALOG'; dialog: string }
  | { type: 'CLOSE' }
  | { type: 'TOGGLE_CHART' }
  | { type: 'PREFER'; preferences: Partial<Preferences> }
  | { type: 'PROBLEM'; problem: Problem }
  | { type: 'DISMISS' }
  | { type: 'CRASH'; error: unknown }
  | { type: 'REOPEN' }
  | { type: 'NAVIGATE'; game: string }
  | { type: 'INSTALL_OFFERED' }
  | { type: 'INSTALL' }
  | { type: 'UPDATE_READY' }
  | { type: 'UPDATE' }

/** The shell around every game. Its regions run side by side. */
export const appMachine = setup({
  types: {
    context: {} as Context,
    events: {} as AppEvent,
    input: {} as Input,
  },
  actors: {
    loadGame: fromPromise<Session, string>(() => Promise.reject(new Error('No games were provided.'))),
    runGame: fromCallback<EventObject, Session | null>(({ input: session, sendBack }) => {
      session?.actor.subscribe({ error: (error) => sendBack({ type: 'CRASH', error }) })
      session?.actor.start()
      return () => session?.close()
    }),
  },
  actions: {
    keepSession: assign((_, session: Session) => ({ session })),
    dropSession: assign({ session: null }),
    noteFailure: assign((_, failure: string) => ({ failure })),
    noteGame: assign((_, game: string) => ({ game })),
    noteDialog: assign((_, dialog: string) => ({ dialog })),
    prefer: assign(({ context }, changes: Partial<Preferences>) => ({
      preferences: { ...context.preferences, ...changes },
    })),
    addProblem: assign(({ context }, problem: Problem) => ({
      problems: [...context.problems.filter(({ text }) => text !== problem.text), problem],
    })),
    clearProblems: assign({ problems: [] }),
    // The page provides these three.
    savePreferences: () => undefined,
    promptInstall: () => undefined,
    applyUpdate: () => undefined,
  },
}).createMachine({
  id: 'app',
  context: ({ input }) => ({ ...input, session: null, failure: '', dialog: '', problems: [] }),
  type: 'parallel',
  states: {
    game: {
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            src: 'loadGame',
            input: ({ context }) => context.game,
            onDone: {
              actions: { type: 'keepSession', params: ({ event }) => event.output },
              target: 'running',
            },
            onError: {
              actions: { type: 'noteFailure', params: ({ event }) => errorMessage(event.error) },
              target: 'failed',
            },
          },
        },
        running: {
          invoke: { src: 'runGame', input: ({ context }) => context.session },
          exit: 'dropSession',
          on: {
            CRASH: {
              actions: { type: 'noteFailure', params: ({ event }) => errorMessage(event.error) },
              target: 'failed',
            },
          },
        },
        failed: {},
      },
      on: {
        REOPEN: '.loading',
        NAVIGATE: { actions: { type: 'noteGame', params: ({ event }) => event.game }, target: '.loading' },
      },
    },
    overlay: {
      initial: 'closed',
      states: {
        closed: { on: { OPEN_MENU: 'menu' } },
        menu: { on: { CLOSE: 'closed' } },
        dialog: { on: { CLOSE: 'closed' } },
      },
      on: {
        OPEN_DIALOG: {
          actions: { type: 'noteDialog', params: ({ event }) => event.dialog },
          target: '.dialog',
        },
      },
    },
    panel: {
      initial: 'hidden',
      states: {
        hidden: { on: { TOGGLE_CHART: 'shown' } },
        shown: { on: { TOGGLE_CHART: 'hidden' } },
      },
    },
    notice: {
      initial: 'clear',
      states: {
        clear: { entry: 'clearProblems' },
        showing: { on: { DISMISS: 'clear' } },
      },
      on: {
        PROBLEM: {
          actions: { type: 'addProblem', params: ({ event }) => event.problem },
          target: '.showing',
        },
      },
    },
    install: {
      initial: 'unavailable',
      states: {
        unavailable: { on: { INSTALL_OFFERED: 'offered' } },
        offered: { on: { INSTALL: { actions: 'promptInstall', target: 'unavailable' } } },
      },
    },
    update: {
      initial: 'current',
      states: {
        current: { on: { UPDATE_READY: 'waiting' } },
        waiting: { on: { UPDATE: 'restarting' } },
        restarting: { type: 'final', entry: 'applyUpdate' },
      },
    },
  },
  on: {
    PREFER: { actions: [{ type: 'prefer', params: ({ event }) => event.preferences }, 'savePreferences'] },
  },
})

export type AppActor = ActorRefFrom<typeof appMachine>
