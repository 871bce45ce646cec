import type { GameInput } from '#machines/core/game.ts'
import type { Reply, Session } from './classroom.ts'
import type { Screen } from './events.ts'
import type { Failure } from './failure.ts'
import { DEFAULT_SETTINGS } from './profile.ts'
import type { ScoreRow } from './rules/scores.ts'
import type { ChoicesSave, Settings } from './save.ts'
import type { Solo } from './solo.ts'

/** `screen` is the one that was open before the page was reloaded. */
export type Input = GameInput<ChoicesSave> & { screen?: Screen }

export interface Context {
  salt: string
  settings: Settings
  /** This is null when the player has no classroom server. */
  session: Session | null
  /** The screen to open in place of the menu, once the connection has been made. */
  returnTo: Screen | null
  /** The saved game on this device. It holds the right answer, so no screen shows it. */
  solo: Solo
  /** Whose game that is. The name in the settings takes its place at the next Play or New game. */
  player: string
  /** Whether the result of the game on this device will be recorded. */
  eligible: boolean
  /** The id of this tab's latest classroom game, by which a reload finds its ending. */
  classroomGame: string | undefined
  /** Where the player stood after the last turn, for the goodbye. */
  standing: Pick<Reply, 'reputation' | 'turn'> | null
  /** The classroom's top ten, once it has been fetched. */
  scores: ScoreRow[] | null
  /** Why logging in, logging out or fetching the top ten failed. */
  failure: Failure | null
}

export const createContext = ({ salt, save, screen }: Input): Context => ({
  salt,
  settings: save?.settings ?? DEFAULT_SETTINGS,
  session: null,
  returnTo: screen ?? null,
  solo: { game: save?.progress?.game ?? null, seen: save?.progress?.seen ?? [] },
  player: save?.progress?.player ?? save?.settings.name ?? '',
  eligible: save?.progress?.counts ?? true,
  classroomGame: save?.progress?.classroomGame,
  standing: null,
  scores: null,
  failure: null,
})
