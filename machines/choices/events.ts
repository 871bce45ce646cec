import type { ProfileEvent, ShellEvent } from '#machines/core/game.ts'
import type { Credentials } from './classroom.ts'
import type { ChoicesSave } from './save.ts'
import type { Turn } from './solo.ts'

/** The screens that the menu leads to. Their names are stored in the browser's history. */
export const SCREENS = ['game', 'scores', 'admin'] as const

export type Screen = (typeof SCREENS)[number]

export type ChoicesEvent =
  | ShellEvent
  | ProfileEvent<ChoicesSave>
  | { type: 'RETRY' | 'PLAY_ALONE' | 'REJOIN' }
  | { type: 'LOG_IN'; credentials: Credentials }
  | { type: 'LOG_OUT' | 'LOG_OUT_ANYWAY' }
  /** The login has run out, or another tab has changed it. */
  | { type: 'EXPIRED' }
  /** The browser's history can jump from any screen to any other, which it does by way of the menu. */
  | { type: 'MENU'; goOnTo?: Screen }
  | { type: 'PLAY' | 'SCORES' | 'ADMIN' }
  /** Asks for the game that was on screen before a reload, even if it has ended. */
  | { type: 'RESTORE' }
  | { type: 'RENAME'; name: string }
  /** The chart of the turns sends this with each reply, so that the game can be saved. */
  | { type: 'TURN_PLAYED'; turn: Turn }

/** The history actor is sent the screen that is open. The menu and the login are null. */
export interface HistoryCommand {
  type: 'RECORD'
  screen: Screen | null
}

/** Has the tabs actor announce to the other tabs that someone has logged in or out. */
export interface TabsCommand {
  type: 'ANNOUNCE'
}
