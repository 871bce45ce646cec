import type { Save } from '#machines/core/game.ts'
import type { Game } from './rules/game.ts'
import type { Solo } from './solo.ts'

/** An unfinished game that is kept for its player while someone else uses the device. */
export interface KeptGame {
  player: string
  game: Game
  /** This is false if the game is only practice. */
  counts: boolean
}

export interface Settings {
  /** The player's name in the local top ten. */
  name: string
  /** Whether this address had a classroom server when it last answered. */
  hadClassroom: boolean
  /** The unfinished games of earlier players on this device. */
  kept?: KeptGame[]
}

/** A game with no server is saved whole, and of a classroom game only the id. */
interface Progress extends Solo {
  /** This is false if the game is only practice. */
  counts: boolean
  /** The name that the game is played under. Older saves lack it. */
  player?: string
  classroomGame?: string
}

export type ChoicesSave = Save<Settings, Progress>
