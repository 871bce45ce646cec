import type { Component } from 'vue'
import type {
  ActorRefFrom,
  AnyActorLogic,
  AnyActorRef,
  AnyMachineSnapshot,
  EventFromLogic,
  EventObject,
  InputFrom,
  SnapshotFrom,
} from 'xstate'
import type { GameInput, Statistics, Save, SaveFormat } from '#machines/core/game.ts'

/** A dialog of the game's own. The menu lists it if it has a label. The component emits `close`. */
export interface GameDialog {
  label?: () => string
  icon?: string
  component: Component
}

/** What a link asks of a game. */
export interface LinkEvents<Event> {
  events: Event[]
  /** If this is true, the app shows the game's `linkQuestion` before it sends the events. */
  replacesRound?: boolean
  /** Words what the player should know once the link is open, such as that it was out of date. */
  note?: () => string
  /** Names one of the game's `dialogs` to open. */
  dialog?: string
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
  dialogs?: Record<string, GameDialog>
  /** The parameters that the game's links use. An address with none of them is a plain visit. */
  linkFields?: readonly string[]
  /** The dialog that asks before a link replaces a round. It is given `link`, and emits `accept` or `close`. */
  linkQuestion?: Component
  /** Words an error that the game's readers throw, and returns undefined for any other. */
  describeError?(error: unknown): string | undefined
}

interface GameDefinition<Machine extends AnyActorLogic, S extends Save> extends GameParts {
  /**
   * The game's machine, with the browser's actors provided. Give the tag `unsaved` to each state that a reload would
   * not bring back, and an update that was accepted in another tab will wait for it.
   */
  machine: Machine
  /** Makes the machine's input from the salt and the save, adding anything else that it needs. */
  input(base: GameInput<S>): InputFrom<Machine> | Promise<InputFrom<Machine>>
  format: SaveFormat<S>
  toSave(snapshot: SnapshotFrom<Machine>): S
  /** Runs beside the autosave, for a round that tabs share. Returns a function that stops it. */
  shareRound?(actor: ActorRefFrom<Machine>): () => void
  /** Which form of the game is in play, if the picker has several cards for it. */
  variant?(snapshot: SnapshotFrom<Machine>): string
  /** Reads what follows the `?` in the game's route, or throws. */
  readLink?(
    link: string,
    actor: ActorRefFrom<Machine>,
  ): LinkEvents<EventFromLogic<Machine>> | Promise<LinkEvents<EventFromLogic<Machine>>>
}

/** A game as the app sees it, which is the same for every game. */
export interface Game extends GameParts {
  machine: AnyActorLogic
  input(base: GameInput): unknown
  format: SaveFormat
  toSave(snapshot: AnyMachineSnapshot): Save
  shareRound?(actor: AnyActorRef): () => void
  variant?(snapshot: AnyMachineSnapshot): string
  readLink?(link: string, actor: AnyActorRef): LinkEvents<EventObject> | Promise<LinkEvents<EventObject>>
}

/** Checks that a game's machine, input, save format and links agree, and hands the game to the app. */
export function defineGame<Machine extends AnyActorLogic, S extends Save>(
  definition: GameDefinition<Machine, S>,
): Game {
  return definition
}
