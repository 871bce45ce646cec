import * as v from 'valibot'
import type { Profile } from '#machines/core/profile.ts'
import { parse } from '#machines/core/schema.ts'
import { VIEWS } from './context.ts'
import { BLANK_LEVEL, isBlank, toKeptLevel } from './editor.ts'
import type { History } from './history.ts'
import type { Level } from './rules/level.ts'
import { historyEntries, levelSchema } from './schemas.ts'

/** All of these belong to the person, so every tab shares them. */
export interface Settings {
  view: (typeof VIEWS)[number]
  /** Every unfinished level. `counts` is false for one that has become practice. */
  parked: readonly (History & { id: string; counts: boolean })[]
  draft: Level
  /** Drafts that another draft replaced before they were kept. It is left out if there are none. */
  recovered?: readonly Level[]
}

export const DEFAULT_SETTINGS: Settings = { view: 'picture', parked: [], draft: BLANK_LEVEL }

export const settingsSchema = v.object({
  view: v.picklist(VIEWS),
  parked: v.array(v.object({ id: v.string(), ...historyEntries, counts: v.boolean() })),
  draft: levelSchema,
  recovered: v.optional(v.array(levelSchema)),
})

const PARKED = 'parked:'
const RECOVERED = 'recovered:'

/** Fields are compared as JSON. Reading a level puts its keys in one order, so that equal drafts compare equal. */
const toFieldValue = (draft: unknown): Level => parse(levelSchema, draft)

/** The field that holds a replaced draft. Its name comes from the draft, so each distinct draft is held once. */
export function toRecoveredField(draft: unknown): Profile {
  const level = toFieldValue(draft)
  return { [RECOVERED + toKeptLevel(level).id]: level }
}

export const toProfileFields = ({ view, parked, draft, recovered = [] }: Settings): Profile => ({
  view,
  ...((!isBlank(draft) || draft.solution) && { draft: toFieldValue(draft) }),
  ...Object.fromEntries(parked.map((level) => [PARKED + level.id, level])),
  ...Object.fromEntries(recovered.flatMap((level) => Object.entries(toRecoveredField(level)))),
})

/** Throws an error that names the cause if a field cannot be read. */
export function fromProfileFields(profile: Profile): Settings {
  const collect = (prefix: string): unknown[] =>
    Object.entries(profile).flatMap(([name, value]) => (name.startsWith(prefix) ? [value] : []))
  const recovered = collect(RECOVERED)
  return parse(settingsSchema, {
    view: profile.view ?? DEFAULT_SETTINGS.view,
    parked: collect(PARKED),
    draft: profile.draft ?? DEFAULT_SETTINGS.draft,
    ...(recovered.length > 0 && { recovered }),
  })
}
