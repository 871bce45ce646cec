import type { Component } from 'vue'
import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import type { Ledger, Save, SaveFormat } from '../../machines/core/game.ts'
import type { ComponentLoader } from '../ui/lazy.ts'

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
  id: string
  title: string
  load(): Promise<Game>
}
