import type { Component } from 'vue'
import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import type { Ledger, Save, SaveFormat } from '#machines/core/game.ts'
import type { ComponentLoader } from '#ui/lazy.ts'

/** A dialog of the game's own, listed in the menu. It is given `actor`, and emits `close`. */
export interface GameDialog {
  label: string
  icon: string
  load: ComponentLoader
}

/** What a game hands the shell. */
export interface Game {
  /** With the browser's adapters provided. Its input is a `GameInput`. */
  machine: AnyStateMachine
  /** Anything else that its input needs. */
  input?: () => Promise<object>
  format: SaveFormat
  ledger(): Promise<Ledger>
  saveOf(snapshot: AnyMachineSnapshot): Save
  /** Given `actor`, `summary` (once read) and `active` (false under a menu or dialog); emits `dialog` with a name. */
  view: Component
  /** Given `summary`. */
  statistics: ComponentLoader
  dialogs: Record<string, GameDialog>
  /** Takes what follows the `?` in the game's route. Rejects with what is wrong in it. */
  openLink?(actor: AnyActorRef, query: string): Promise<void>
}

export interface GameEntry {
  /** Its route, and its folder under `machines/` and `src/games/`. */
  id: string
  title: string
  /** One line for its card in the picker. */
  blurb: string
  load(): Promise<{ default: Game }>
}
