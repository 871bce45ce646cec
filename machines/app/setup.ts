import {
  assign,
  enqueueActions,
  fromCallback,
  not,
  raise,
  sendTo,
  setup,
  stateIn,
  type CallbackActorLogic,
  type EventObject,
} from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { ShellEvent } from '#machines/core/game.ts'
import type {
  AppEvent,
  Destination,
  GameActor,
  InstallCommand,
  LinkOffer,
  LoadedGame,
  OpenGame,
  PersistenceCommand,
  RouteCommand,
  SoundCommand,
  UpdateCommand,
} from './events.ts'
import type { Preferences } from './preferences.ts'
import { endsOnceStored, type Problem } from './problems.ts'
import { statisticsMachine } from './statistics.ts'

export interface AppContext {
  destination: Destination
  game: OpenGame | null
  /** The open game's statistics, once they have been read. */
  summary: unknown
  /** How many of the results in the summary could not be stored. */
  unstoredResults: number
  /** What made the game fail. */
  error: unknown
  /** The link that the player was asked about last. */
  offer: LinkOffer | null
  /** Which of the game's own dialogs was opened last. */
  dialog: string | null
  preferences: Preferences
  problems: readonly Problem[]
}

export function requireGame({ game }: AppContext): OpenGame {
  if (!game) throw new Error('No game is running.')
  return game
}

/** Stands in for a part of the browser. It does nothing until src/main.ts provides the real one. */
const device = <Command extends EventObject, Input = unknown>(): CallbackActorLogic<Command, Input> =>
  fromCallback<Command, Input>(() => undefined)

/** The actors, guards and actions that the app's chart names. */
export const appSetup = setup({
  types: {
    context: {} as AppContext,
    events: {} as AppEvent,
    input: {} as { destination: Destination },
    children: {} as { statistics: 'statistics' },
  },
  actors: {
    route: device<RouteCommand>(),
    visibility: device(),
    install: device<InstallCommand>(),
    updates: device<UpdateCommand>(),
    persistence: device<PersistenceCommand>(),
    sound: device<SoundCommand>(),
    autosave: device<EventObject, OpenGame>(),
    loadGame: toBeProvided<LoadedGame, { id: string }>('loadGame'),
    readLink: toBeProvided<LinkOffer, { game: OpenGame; link: string }>('readLink'),
    statistics: statisticsMachine,
  },
  guards: {
    isSameGame: ({ context }, { game }: Destination) => game === context.destination.game,
    leadsAway: ({ context }, { game, link }: Destination) =>
      game !== context.destination.game || link !== undefined,
    hasLink: ({ context }) => context.destination.link !== undefined && context.game !== null,
    replacesRound: (_, offer: LinkOffer) => offer.replacesRound,
    isCovered: not(stateIn({ overlay: 'closed' })),
    isBack: stateIn({ overlay: 'closed', page: 'visible' }),
    isAway: not(stateIn({ overlay: 'closed', page: 'visible' })),
    inGame: ({ context }, { actorId }: { actorId: string }) =>
      actorId === context.game?.actor.id || actorId === 'autosave',
    gameIsGone: ({ context }) => context.game === null,
    noProblems: ({ context }) => context.problems.length === 0,
  },
  actions: {
    setDestination: assign((_, destination: Destination) => ({ destination })),
    dropLink: enqueueActions(({ context, enqueue }) => {
      // From here on the save holds the game, and a reload must not go back to a link's position.
      enqueue.assign({ destination: { game: context.destination.game } })
      enqueue.sendTo('route', { type: 'DROP_LINK' })
    }),

    spawnGame: assign(({ context, spawn }, { logic, input }: LoadedGame) => ({
      game: { id: context.destination.game, actor: spawn(logic, { input }) as GameActor },
    })),
    introduceGame: enqueueActions(({ context, enqueue }) => {
      const { actor } = requireGame(context)
      enqueue.sendTo('sound', { type: 'LISTEN', game: actor })
      if (context.destination.skipSplash) enqueue.sendTo(actor, { type: 'SKIP' } satisfies ShellEvent)
    }),
    stopGame: enqueueActions(({ context, enqueue }) => {
      enqueue.stopChild(requireGame(context).actor)
      enqueue.assign({ game: null, summary: undefined })
    }),
    pauseGame: enqueueActions(({ context, enqueue }) => {
      if (context.game) enqueue.sendTo(context.game.actor, { type: 'PAUSE' } satisfies ShellEvent)
    }),
    resumeGame: enqueueActions(({ context, enqueue }) => {
      if (context.game) enqueue.sendTo(context.game.actor, { type: 'RESUME' } satisfies ShellEvent)
    }),
    setSummary: assign(
      (_, { summary, unstoredResults }: Pick<AppContext, 'summary' | 'unstoredResults'>) => ({
        summary,
        unstoredResults,
      }),
    ),
    setError: assign((_, { error }: { error: unknown }) => ({ error })),

    setOffer: assign((_, offer: LinkOffer) => ({ offer })),
    askAboutLink: raise((_, offer: LinkOffer) => ({ type: 'ASK_ABOUT_LINK' as const, offer })),
    openLink: enqueueActions(({ context, enqueue }, offer: LinkOffer | null) => {
      for (const event of offer?.events ?? []) enqueue.sendTo(requireGame(context).actor, event)
    }),
    reportBadLink: raise((_, { error }: { error: unknown }) => ({
      type: 'PROBLEM' as const,
      problem: { code: 'badLink' as const, error },
    })),

    setDialog: assign((_, dialog: string) => ({ dialog })),
    savePanel: sendTo('persistence', (_, isShown: boolean) => ({ type: 'SAVE_PANEL', isShown })),

    applyPreferences: enqueueActions(({ context, enqueue }, changes: Partial<Preferences>) => {
      const preferences = { ...context.preferences, ...changes }
      enqueue.assign({ preferences })
      enqueue.sendTo('sound', { type: 'SWITCH', isOn: preferences.sound })
    }),
    savePreferences: sendTo('persistence', (_, preferences: Partial<Preferences>) => ({
      type: 'SAVE_PREFERENCES',
      preferences,
    })),

    addProblem: assign(({ context }, problem: Problem) => ({
      problems: [...context.problems.filter(({ code }) => code !== problem.code), problem],
    })),
    clearBadLink: assign(({ context }) => ({
      problems: context.problems.filter(({ code }) => code !== 'badLink'),
    })),
    clearStorageProblems: assign(({ context }) => ({
      problems: context.problems.filter((problem) => !endsOnceStored(problem)),
    })),
    clearProblems: assign({ problems: [] }),

    promptInstall: sendTo('install', { type: 'PROMPT' }),
    applyUpdate: sendTo('updates', { type: 'APPLY' }),
  },
})
