import type { ActorRef, AnyMachineSnapshot, EventObject } from 'xstate'
import type { ClearCommand, Cue, Emitted, Save } from '#machines/core/game.ts'
import type { Preferences } from './preferences.ts'
import type { Problem } from './problems.ts'

/** Where the address bar points. */
export interface Destination {
  game: string
  /** What follows the `?` in the address, if anything does. */
  link?: string
  /** Whether the statechart fills the window, with the game hidden behind it. */
  isChart?: boolean
  /** A splash screen is for arriving, not for coming back from another game or from an update. */
  skipSplash?: boolean
}

/** The input for a game's machine, whose code has been fetched. */
export interface LoadedGame {
  input: unknown
}

/** The running actor of any game. */
export type GameActor = ActorRef<AnyMachineSnapshot, EventObject, Emitted>

export interface OpenGame {
  id: string
  actor: GameActor
}

/** A round that New game or End play has erased, as the game's saves on either side of that. */
export interface ErasedRound {
  before: Save
  after: Save
  /** The round itself, if it is one that no save holds. */
  unsavedRound?: unknown
}

/** What a game has made of a link. */
export interface LinkOffer {
  link: string
  /** Sending these to the game opens the link. */
  events: EventObject[]
  /** The id of the game's child actor that they are for, if they are not for the game's own. */
  to?: string
  /** Whether it names one of the game's screens, and so stays in the address. */
  isScreen: boolean
  /** Whether they would replace a round that is under way. */
  replacesRound: boolean
  note?: () => string
}

export type AppEvent =
  // From the player.
  | {
      type:
        | 'OPEN_MENU'
        | 'OPEN_ABOUT'
        | 'OPEN_SETTINGS'
        | 'OPEN_STATISTICS'
        | 'OPEN_GAMES'
        | 'OPEN_PARENTS'
        | 'CLOSE'
    }
  | { type: 'OPEN_DIALOG'; dialog: string }
  | ClearCommand
  | { type: 'UNDO' }
  | { type: 'ACCEPT_LINK' | 'DISMISS' | 'REOPEN' | 'INSTALL' | 'UPDATE' | 'POSTPONE_UPDATE' }
  | { type: 'TOGGLE_CHART' | 'TOGGLE_FULL' | 'VISIT_PAST' | 'LEAVE_PAST' }
  | { type: 'PREFER'; preferences: Partial<Preferences> }
  // From the browser's actors.
  | { type: 'STORAGE_READY'; preferences: Partial<Preferences> }
  | { type: 'NAVIGATE'; destination: Destination }
  | { type: 'SUMMARY'; summary: unknown; unstoredResults: number }
  | { type: 'PREFERENCES_CHANGED'; preferences: Partial<Preferences> }
  | { type: 'STORAGE_RECOVERED' | 'PLAYED_ON' | 'PAGE_HIDDEN' | 'PAGE_SHOWN' }
  | { type: 'INSTALL_OFFERED' | 'INSTALLED' | 'OFFLINE_READY' | 'UPDATE_READY' }
  | { type: 'PROBLEM'; problem: Problem }
  | { type: 'CRASH'; error: unknown }
  // From XState, when a child actor throws.
  | { type: `xstate.error.actor.${string}`; actorId: string; error: unknown }
  // From the app to itself.
  | { type: 'ASK_ABOUT_LINK'; offer: LinkOffer }

// What the app tells the browser's actors.

export type RouteCommand = { type: 'DROP_LINK' | 'KEEP_LINK' } | { type: 'GO'; destination: Destination }
export type InstallCommand = { type: 'PROMPT' }
export type UpdateCommand = { type: 'APPLY' }

export type PersistenceCommand =
  { type: 'SAVE_PREFERENCES'; preferences: Partial<Preferences> } | { type: 'SAVE_PANEL'; isShown: boolean }

export type SoundCommand =
  | { type: 'LISTEN'; game: GameActor }
  | { type: 'SWITCH'; isOn: boolean }
  | { type: 'HUSH'; isHushed: boolean }
  | { type: 'CUE'; cue: Cue }
