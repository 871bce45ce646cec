import type { ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import type { Credentials } from './classroom.ts'
import type { ChoicesSave } from './format.ts'

/** The screens that the menu leads to. Their names are stored in the browser's history. */
export const SCREENS = ['game', 'scores', 'admin'] as const

export type Screen = (typeof SCREENS)[number]

export type Move = { type: 'ANSWER'; choice: number } | { type: 'ADVICE' | 'NEXT' }

export type ChoicesEvent =
  | ShellEvent
  | ProfileEvent<ChoicesSave>
  | { type: 'RETRY' | 'PLAY_ALONE' | 'REJOIN' }
  | { type: 'LOG_IN'; credentials: Credentials }
  | { type: 'LOG_OUT' }
  /** The login has run out, or another tab has changed it. */
  | { type: 'EXPIRED' }
  /** The browser's history can jump from any screen to any other, which it does by way of the menu. */
  | { type: 'MENU'; goOnTo?: Screen }
  | { type: 'SCORES' | 'ADMIN' }
  /** `afterReload` asks for the game that was on screen, even if it has ended. */
  | { type: 'PLAY'; afterReload?: boolean }
  | { type: 'RENAME'; name: string }
  | Move

/** Tells the history actor which screen is open. The menu and the login are null. */
export interface HistoryCommand {
  type: 'RECORD'
  screen: Screen | null
}

/** Has the tabs actor tell the other tabs that someone has logged in or out. */
export interface TabsCommand {
  type: 'ANNOUNCE'
}
