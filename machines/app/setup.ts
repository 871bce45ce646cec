import {
  and,
  assign,
  enqueueActions,
  fromCallback,
  not,
  raise,
  sendTo,
  setup,
  stateIn,
  type AnyActorRef,
  type CallbackActorLogic,
  type EventObject,
} from 'xstate'
import { toBeProvided } from '#machines/core/actors.ts'
import type { ClearCommand, ShellEvent } from '#machines/core/game.ts'
import type {
  AppEvent,
  Destination,
  ErasedRound,
  InstallCommand,
  LinkOffer,
  LoadedGame,
  OpenGame,
  PersistenceCommand,
  RouteCommand,
  SoundCommand,
  UpdateCommand,
} from './events.ts'
import { isHidden, type Preferences } from './preferences.ts'
import { endsOnceStored, type Problem } from './problems.ts'
import { statisticsMachine } from './statistics.ts'

export interface AppContext {
  destination: Destination
  game: OpenGame | null
  /** The round that Undo would bring back. */
  erased: ErasedRound | null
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

export function requireErased({ erased }: AppContext): ErasedRound {
  if (!erased) throw new Error('No round has been erased.')
  return erased
}

/** Stands in for a part of the browser. It does nothing until src/main.ts provides the real one. */
const device = <Command extends EventObject, Input = unknown>(): CallbackActorLogic<Command, Input> =>
  fromCallback<Command, Input>(() => undefined)

/** The states in which the player can watch the game as it is now, unless the statechart fills the window. */
const WATCHING = { overlay: 'closed', page: 'visible', time: 'present' }

/** A game is told only what it has a use for, so that its log is not full of refusals that nobody caused. */
const gameTakes = ({ game }: AppContext, event: ShellEvent): boolean =>
  game?.actor.getSnapshot().can(event) ?? false

/** The actors, guards and actions that the app's chart names. */
export const appSetup = setup({
  types: {
    context: {} as AppContext,
    events: {} as AppEvent,
    input: {} as { destination: Destination },
    children: {} as { statistics: 'statistics' },
  },
  actors: {
    /** Watches the address, and reports which game or link it names. */
    route: device<RouteCommand>(),
    /** Reports when the tab is hidden or shown. */
    visibility: device(),
    /** Reports the browser’s offer to install the app, and takes it up when told to. */
    install: device<InstallCommand>(),
    /** Reports that the app is cached or that a new version is waiting, and switches to it when told to. */
    updates: device<UpdateCommand>(),
    /** Opens the browser’s storage, and keeps the preferences in it. */
    persistence: device<PersistenceCommand>(),
    /** Plays the sounds that the open game asks for. */
    sound: device<SoundCommand>(),
    /** Stores the open game and its results after every change. */
    autosave: device<EventObject, OpenGame>(),
    /** Fetches a game’s code and its save. */
    loadGame: toBeProvided<LoadedGame, { id: string }>('loadGame'),
    /** Sends the open game New game or End play, and answers with the unfinished round that it had, if any. */
    clearGame: toBeProvided<ErasedRound | null, { game: OpenGame; command: ClearCommand }>('clearGame'),
    /** Sends PLAYED_ON as soon as the open game holds something that Undo must not replace. */
    watchRound: device<EventObject, OpenGame>(),
    /** Makes an erased round this tab’s save again, and loads the game from it. */
    restoreGame: toBeProvided<LoadedGame, { id: string; erased: ErasedRound }>('restoreGame'),
    /** Has the open game check a link against its rules. */
    readLink: toBeProvided<LinkOffer, { game: OpenGame; link: string }>('readLink'),
    /** Runs the Statistics dialog’s exports, imports and resets. */
    statistics: statisticsMachine,
  },
  delays: { noteTime: 7000 },
  guards: {
    /** The address names the game that is open already. */
    isSameGame: ({ context }, { game }: Destination) => game === context.destination.game,
    /** The address names another game, or holds a link. */
    leadsAway: ({ context }, { game, link }: Destination) =>
      game !== context.destination.game || link !== undefined,
    /** The address holds a link, and a game is running to read it. */
    hasLink: ({ context }) => context.destination.link !== undefined && context.game !== null,
    /** Opening the link would replace a round that is under way. */
    replacesRound: (_, offer: LinkOffer) => offer.replacesRound,
    /** The link names one of the game’s screens. */
    isScreen: (_, offer: LinkOffer) => offer.isScreen,
    /** The game has no use for the link, which a later version may have written. */
    isUnknownLink: (_, offer: LinkOffer) => offer.events.length === 0,
    /** A menu or a dialog is open. */
    isCovered: not(stateIn({ overlay: 'closed' })),
    /** The tab is in front, and nothing covers the game. */
    isBack: and([stateIn(WATCHING), not(stateIn({ panel: 'full' }))]),
    /** The tab is hidden, or a menu, a dialog, the past or the full-window statechart covers the game. */
    isAway: not(and([stateIn(WATCHING), not(stateIn({ panel: 'full' }))])),
    // While the app starts, the panel is still being put back as it was before a reload.
    /** The address is that of the statechart, and the app has finished starting. */
    addressIsChart: and([
      ({ context }: { context: AppContext }) => context.destination.isChart === true,
      not(stateIn({ game: 'starting' })),
    ]),
    /** The address is that of a game, and not of the statechart. */
    addressIsGame: ({ context }) => !context.destination.isChart,
    /** The statechart panel is closed. */
    panelIsClosed: stateIn({ panel: 'hidden' }),
    /** The error comes from the open game, or from an actor that reads its snapshots. */
    inGame: ({ context }, { actorId }: { actorId: string }) =>
      [context.game?.actor.id, 'autosave', 'clearGame', 'watchRound'].includes(actorId),
    /** There is an erased round to bring back. */
    isErased: (_, erased: ErasedRound | null) => erased !== null,
    /** No game is running. */
    gameIsGone: ({ context }) => context.game === null,
    /** A parent has hidden the game that the address names. */
    gameIsHidden: ({ context }) => isHidden(context.preferences, context.destination.game),
    /** The game that the address names is not hidden. */
    gameIsAllowed: ({ context }) => !isHidden(context.preferences, context.destination.game),
    /** A game is running, and the player can see it. */
    isWatchingGame: and([stateIn({ ...WATCHING, game: 'running' }), not(stateIn({ panel: 'full' }))]),
    /** The browser has no prompt with which to install the app. */
    installsByHand: stateIn({ install: 'byHand' }),
    /** No problem is left to report. */
    noProblems: ({ context }) => context.problems.length === 0,
  },
  actions: {
    /** Remembers which game and link the address names. */
    setDestination: assign((_, destination: Destination) => ({ destination })),
    /** Forgets the link, which has been read, but leaves the address as it is. */
    forgetLink: assign({ destination: ({ context }) => ({ ...context.destination, link: undefined }) }),
    /** Takes a link that could not be opened out of the address, and keeps it for the next version. */
    keepLink: sendTo('route', { type: 'KEEP_LINK' }),
    /** Takes the link out of the address. */
    dropLink: enqueueActions(({ context, enqueue }) => {
      // From here on the save holds the game, and a reload must not go back to a link's position.
      const { game, isChart } = context.destination
      enqueue.assign({ destination: { game, isChart } })
      enqueue.sendTo('route', { type: 'DROP_LINK' })
    }),

    /** Starts the loaded game as a child actor. The page provides this, as only it knows the games. */
    spawnGame(_, game: LoadedGame) {
      throw new Error('The action "spawnGame" was not provided.', { cause: game })
    },
    /** Has the sound actor listen to the new game, and skips its title if asked to. */
    introduceGame: enqueueActions(({ context, enqueue }) => {
      const { actor } = requireGame(context)
      enqueue.sendTo('sound', { type: 'LISTEN', game: actor })
      const { skipSplash, isChart } = context.destination
      const skip = { type: 'SKIP' } as const
      if ((skipSplash || isChart) && gameTakes(context, skip)) enqueue.sendTo(actor, skip)
    }),
    /** Stops the open game and forgets it. */
    stopGame: enqueueActions(({ context, enqueue }) => {
      enqueue.stopChild(requireGame(context).actor)
      enqueue.assign({ game: null, summary: undefined })
    }),
    /** Remembers the round that Undo would bring back, or forgets it. */
    setErased: assign((_, erased: ErasedRound | null) => ({ erased })),
    /** Has the game start again without its title. */
    skipSplash: assign({ destination: ({ context }) => ({ ...context.destination, skipSplash: true }) }),
    /** Tells the open game to pause. */
    pauseGame: enqueueActions(({ context, enqueue }) => {
      const pause = { type: 'PAUSE' } as const
      if (gameTakes(context, pause)) enqueue.sendTo(requireGame(context).actor, pause)
    }),
    /** Tells the open game to carry on. */
    resumeGame: enqueueActions(({ context, enqueue }) => {
      const resume = { type: 'RESUME' } as const
      if (gameTakes(context, resume)) enqueue.sendTo(requireGame(context).actor, resume)
    }),
    /** Remembers the open game’s statistics. */
    setSummary: assign(
      (_, { summary, unstoredResults }: Pick<AppContext, 'summary' | 'unstoredResults'>) => ({
        summary,
        unstoredResults,
      }),
    ),
    /** Remembers what made the game fail. */
    setError: assign((_, { error }: { error: unknown }) => ({ error })),

    /** Remembers the link that the player is being asked about. */
    setOffer: assign((_, offer: LinkOffer) => ({ offer })),
    /** Opens the dialog that asks before a link replaces the round. */
    askAboutLink: raise((_, offer: LinkOffer) => ({ type: 'ASK_ABOUT_LINK' as const, offer })),
    /** Sends the game the events that open the link, and passes on any note about it. */
    openLink: enqueueActions(({ context, enqueue }, offer: LinkOffer | null) => {
      const { actor } = requireGame(context)
      const children = actor.getSnapshot().children as Record<string, AnyActorRef>
      for (const event of offer?.events ?? []) enqueue.sendTo(children[offer?.to ?? ''] ?? actor, event)
      if (offer?.note) enqueue.raise({ type: 'PROBLEM', problem: { code: 'linkNote', describe: offer.note } })
    }),
    /** Reports a link that could not be read as a problem. */
    reportBadLink: raise((_, { error }: { error: unknown }) => ({
      type: 'PROBLEM' as const,
      problem: { code: 'badLink' as const, error },
    })),

    /** Remembers which of the game’s dialogs to show. */
    setDialog: assign((_, dialog: string) => ({ dialog })),
    /** Stores whether the statechart panel is open. */
    savePanel: sendTo('persistence', (_, isShown: boolean) => ({ type: 'SAVE_PANEL', isShown })),
    /** Moves the address between the game’s and the statechart’s. */
    changeAddress: enqueueActions(({ context, enqueue }, { isChart }: { isChart: boolean }) => {
      const destination = { ...context.destination, isChart }
      enqueue.assign({ destination })
      enqueue.sendTo('route', { type: 'GO', destination })
    }),
    /** Silences the game’s sounds, or lets them play again. */
    hushSound: sendTo('sound', (_, isHushed: boolean) => ({ type: 'HUSH', isHushed })),

    /** Takes up changed preferences, and switches the sound on or off. */
    applyPreferences: enqueueActions(({ context, enqueue }, changes: Partial<Preferences>) => {
      const preferences = { ...context.preferences, ...changes }
      enqueue.assign({ preferences })
      enqueue.sendTo('sound', { type: 'SWITCH', isOn: preferences.sound })
    }),
    /** Stores the changed preferences. */
    savePreferences: sendTo('persistence', (_, preferences: Partial<Preferences>) => ({
      type: 'SAVE_PREFERENCES',
      preferences,
    })),

    /** Adds a problem to the bar, in place of any other of its kind. */
    addProblem: assign(({ context }, problem: Problem) => ({
      problems: [...context.problems.filter(({ code }) => code !== problem.code), problem],
    })),
    /** Removes what was reported about the link before. */
    clearBadLink: assign(({ context }) => ({
      problems: context.problems.filter(({ code }) => code !== 'badLink' && code !== 'linkNote'),
    })),
    /** Removes the problems that end once everything is stored. */
    clearStorageProblems: assign(({ context }) => ({
      problems: context.problems.filter((problem) => !endsOnceStored(problem)),
    })),
    /** Removes every problem from the bar. */
    clearProblems: assign({ problems: [] }),

    /** Has the browser ask whether to install the app. */
    promptInstall: sendTo('install', { type: 'PROMPT' }),
    /** Switches to the new version. */
    applyUpdate: sendTo('updates', { type: 'APPLY' }),
  },
})
