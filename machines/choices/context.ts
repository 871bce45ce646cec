import type { GameInput } from '#machines/core/game.ts'
import type { Reply, Session } from './classroom.ts'
import type { Screen } from './events.ts'
import type { Failure } from './failure.ts'
import type { ChoicesSave, Settings } from './format.ts'
import { DEFAULT_SETTINGS } from './profile.ts'
import type { GameView } from './rules/game.ts'
import type { ScoreRow } from './rules/scores.ts'
import type { Solo, TurnRequest } from './solo.ts'
import type { TeacherActor } from './teacher/machine.ts'

/** `screen` is the one that was open before the page was reloaded. */
export type Input = GameInput<ChoicesSave> & { screen?: Screen }

export interface Context {
  salt: string
  settings: Settings
  /** This is null when the player has no classroom server. */
  session: Session | null
  /** The screen to open in place of the menu, once the connection has been made. */
  returnTo: Screen | null
  /** The game on this device. It holds the right answer, so screens read `reply` instead. */
  solo: Solo
  /** Whose game that is. The name in the settings takes its place at the next Play or New game. */
  player: string
  /** Whether the result of the game on this device will be recorded. */
  eligible: boolean
  /** The id of this tab's latest classroom game, by which a reload finds its ending. */
  classroomGame: string | undefined
  /** The state of the chart in turns.ts, while the game is on screen. */
  phase: 'waiting' | 'retrying' | 'refused' | 'noQuestions' | 'asking' | 'explaining' | 'over' | 'expired'
  /** The latest request, which is sent again if it fails. */
  request: TurnRequest
  reply: Reply | null
  /** The question that was last answered. The reply to an answer already holds the next one. */
  answeredQuestion: GameView['question']
  /** The classroom's top ten, once it has been fetched. */
  scores: ScoreRow[] | null
  failure: Failure | null
  /** The chart of the teacher's pages, once they have been opened. */
  teacher: TeacherActor | null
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
  phase: 'waiting',
  request: { type: 'resume' },
  reply: null,
  answeredQuestion: null,
  scores: null,
  failure: null,
  teacher: null,
})
