import type { Component } from 'vue'
import type {
  ActorRefFrom,
  AnyActorLogic,
  AnyActorRef,
  AnyMachineSnapshot,
  EventObject,
  InputFrom,
  SnapshotFrom,
} from 'xstate'
import type { GameInput, RoundStatus, Statistics, Save, SaveFormat } from '#machines/core/game.ts'

/** One of the game's own rows in the menu. A game may have five, which makes twelve with the app's. */
export interface MenuEntry {
  label: () => string
  icon: string
  /** Without a group, the row follows New game and End play. */
  group?: 'practice' | 'history'
  /** An event for the game's `menuActor`. */
  event?: EventObject
  /** Names one of the game's `dialogs`, which opens after that event. */
  dialog?: string
}

/** What a link asks of a game. */
export interface LinkEvents<Event extends EventObject = EventObject> {
  events: Event[]
  /** The id of the child actor that they are for, if they are not for the game's own. */
  to?: string
  /** If this is true, the app shows the game's `linkQuestion` before it sends the events. */
  replacesRound?: boolean
  /** Words what the player should know once the link is open, such as that it was out of date. */
  note?: () => string
}

/** The parts of a game that do not depend on its machine's types. */
interface GameParts {
  statistics: Statistics
  /** The game's screen. It takes no props: it reaches the chart through the game's own composable. */
  view: Component
  /** The body of the Statistics dialog. It is given `summary`. */
  statisticsView: Component
  /** A sentence for the question before a reset, if more than figures will be erased. */
  resetWarning?: () => string
  /** The game's own dialogs, by name. Each emits `close`. */
  dialogs?: Record<string, Component>
  menu?: MenuEntry[]
  /** The parameters that the game's links use. An address with none of them is a plain visit. */
  linkFields?: readonly string[]
  /** The parameters that name one of the game's screens. Unlike a link, such an address stays in the address bar. */
  screenFields?: readonly string[]
  /** The dialog that asks before a link replaces a round. It is given `link`, and emits `accept` or `close`. */
  linkQuestion?: Component
  /** Words an error that the game's readers throw, and returns undefined for any other. */
  describeError?(error: unknown): string | undefined
}

interface GameDefinition<Machine extends AnyActorLogic, S extends Save, Unsaved> extends GameParts {
  /**
   * The game's machine, with the browser's actors provided. Give the tag `unsaved` to each state that a reload would
   * not bring back, and an update that was accepted in another tab will wait for it.
   */
  machine: Machine
  /** Makes the machine's input from the salt and the save, adding anything else that it needs. */
  input(base: GameInput<S, Unsaved>): InputFrom<Machine> | Promise<InputFrom<Machine>>
  format: SaveFormat<S>
  toSave(snapshot: SnapshotFrom<Machine>): S
  /** The actor that is sent `PROFILE`, if that is not the game's own. */
  profileActor?(snapshot: SnapshotFrom<Machine>): AnyActorRef | undefined
  /** The actor that is sent the menu's events, New game and End play included, if that is not the game's own. */
  menuActor?(snapshot: SnapshotFrom<Machine>): AnyActorRef | undefined
  /** The round under way, if the save leaves it out. Undo hands it back in the input. */
  unsavedRound?(snapshot: SnapshotFrom<Machine>): Unsaved | undefined
  /** By default, a round that is under way and not behind the state `goodbye` is unfinished, and any other is blank. */
  roundStatus?(snapshot: SnapshotFrom<Machine>): RoundStatus
  /** Which form of the game is in play, if the picker has several cards for it. */
  variant?(snapshot: SnapshotFrom<Machine>): string
  /** Reads what follows the `?` in the game's route, or throws. */
  readLink?(link: string, actor: ActorRefFrom<Machine>): LinkEvents | Promise<LinkEvents>
}

/** A game as the app sees it, which is the same for every game. */
export interface Game extends GameParts {
  machine: AnyActorLogic
  input(base: GameInput): unknown
  format: SaveFormat
  toSave(snapshot: AnyMachineSnapshot): Save
  profileActor?(snapshot: AnyMachineSnapshot): AnyActorRef | undefined
  menuActor?(snapshot: AnyMachineSnapshot): AnyActorRef | undefined
  unsavedRound?(snapshot: AnyMachineSnapshot): unknown
  roundStatus?(snapshot: AnyMachineSnapshot): RoundStatus
  variant?(snapshot: AnyMachineSnapshot): string
  readLink?(link: string, actor: AnyActorRef): LinkEvents | Promise<LinkEvents>
}

/** Checks that a game's machine, input, save format and links agree, and hands the game to the app. */
export function defineGame<Machine extends AnyActorLogic, S extends Save, Unsaved = never>(
  definition: GameDefinition<Machine, S, Unsaved>,
): Game {
  return definition
}
