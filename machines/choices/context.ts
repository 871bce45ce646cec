import type { GameInput } from '#machines/core/game.ts'
import type { Reply, Session, User } from './classroom.ts'
import type { ChoicesSave, Settings } from './format.ts'
import type { GameView } from './rules/game.ts'
import type { Request, Solo } from './solo.ts'

/** The screens that the menu leads to. */
export const PLACES = ['game', 'scores', 'admin'] as const

export type Place = (typeof PLACES)[number]

export const ENTRANCES = { game: 'PLAY', scores: 'SCORES', admin: 'ADMIN' } as const

export type Input = GameInput<ChoicesSave> & { place?: Place }

export interface Context {
  salt: string
  settings: Settings
  /** Null with no server. */
  classroom: Session | null
  /** Where a reload came from. */
  place: Place | null
  solo: Solo
  counts: boolean
  /** The latest request, which is sent again if it fails. */
  request: Request
  reply: Reply | null
  /** The question that the reply's feedback is about. */
  asked: GameView['question']
  trouble: string
  /** Whether the trouble may pass by itself. */
  canRetry: boolean
}

/** It holds the right answer, which the statechart panel would otherwise show. */
export const faceDown = ({ game, seen }: Solo): Solo =>
  Object.assign({ game, seen }, { toJSON: () => '(face down)' })

export const contextOf = ({ salt, save, place }: Input): Context => ({
  salt,
  settings: save?.settings ?? { name: '', hadClassroom: false },
  classroom: null,
  place: place ?? null,
  solo: faceDown(save?.progress ?? { game: null, seen: [] }),
  counts: save?.progress?.counts ?? true,
  request: { type: 'resume' },
  reply: null,
  asked: null,
  trouble: '',
  canRetry: false,
})

export const userOf = ({ classroom }: Context): User | null => classroom?.user ?? null

export const saveOf = ({ settings, solo: { game, seen }, counts }: Context): ChoicesSave => ({
  settings,
  progress: { game, seen, counts },
})
