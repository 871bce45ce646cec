import * as v from 'valibot'
import { parse } from '#machines/core/schema.ts'

export const PREFERENCES_VERSION = 1

export const THEMES = ['system', 'light', 'dark'] as const

const schema = v.object({
  theme: v.picklist(THEMES),
  sound: v.boolean(),
  /** A language's tag. If it is empty or absent, the browser's language is used. */
  language: v.optional(v.string()),
  /** Whether the statechart panel has shown its walk-through. */
  sawWalkthrough: v.optional(v.boolean()),
  /** The ids of the games that a parent has hidden. */
  hiddenGames: v.optional(v.array(v.string())),
})

export type Preferences = v.InferOutput<typeof schema>

export const DEFAULT_PREFERENCES: Preferences = { theme: 'system', sound: true }

export const canBeHidden = (game: string): boolean => game !== 'tic-tac-toe'

export const isHidden = ({ hiddenGames = [] }: Preferences, game: string): boolean =>
  canBeHidden(game) && hiddenGames.includes(game)

export const parseSomePreferences = (raw: unknown): Partial<Preferences> => parse(v.partial(schema), raw)

export const parsePreferences = (raw: unknown): Preferences => parse(schema, raw)
