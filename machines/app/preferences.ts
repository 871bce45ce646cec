import * as v from 'valibot'
import { parse } from '#machines/core/schema.ts'

export const PREFERENCES_VERSION = 1

export const THEMES = ['system', 'light', 'dark'] as const

const schema = v.object({
  theme: v.picklist(THEMES),
  sound: v.boolean(),
  /** Whether the statechart panel has shown its walk-through. */
  sawWalkthrough: v.optional(v.boolean()),
})

export type Preferences = v.InferOutput<typeof schema>

export const DEFAULT_PREFERENCES: Preferences = { theme: 'system', sound: true }

export const parseSomePreferences = (raw: unknown): Partial<Preferences> => parse(v.partial(schema), raw)

export const parsePreferences = (raw: unknown): Preferences => parse(schema, raw)
