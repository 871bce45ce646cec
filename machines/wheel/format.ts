import * as v from 'valibot'
import { storedAttemptSchema, type Attempt, type StoredAttempt } from '#machines/core/attempt.ts'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'

export interface Run {
  attempt: Attempt
  balance: number
  /** How many spins have been paid. */
  spins: number
}

/** `owed` is true from the start of a spin until it is paid. */
export type WheelSave = Save<object, Omit<Run, 'attempt'> & { attempt: StoredAttempt; owed: boolean }>

const whole = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least))

const schema = v.object({
  settings: v.object({}),
  progress: v.nullable(
    v.object({
      attempt: storedAttemptSchema,
      balance: whole(1),
      spins: whole(0),
      owed: v.boolean(),
    }),
  ),
})

export const wheelFormat: SaveFormat<WheelSave> = {
  version: 1,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: ({ progress }) => progress !== null && (progress.spins > 0 || progress.owed),
}
