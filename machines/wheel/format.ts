import * as v from 'valibot'
import {
  fromStoredAttempt,
  noAttempt,
  storedAttemptSchema,
  toStoredAttempt,
  type StoredAttempt,
} from '#machines/core/attempt.ts'
import type { GameInput, Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { newRun, type Run } from './run.ts'

interface StoredRun extends Omit<Run, 'attempt'> {
  attempt: StoredAttempt
  /** True from the start of a spin until it is paid, so that reloading cannot avoid a loss. */
  owed: boolean
}

export type WheelSave = Save<object, StoredRun>

const wholeNumber = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least))

const schema = v.object({
  settings: v.object({}),
  progress: v.nullable(
    v.object({
      attempt: storedAttemptSchema,
      balance: wholeNumber(1),
      spins: wholeNumber(0),
      owed: v.boolean(),
    }),
  ),
})

export const wheelFormat: SaveFormat<WheelSave> = {
  version: 2,
  parseSave: (raw) => parse(schema, raw),
  isUnderWay: ({ progress }) => progress !== null && (progress.spins > 0 || progress.owed),
}

/** The part of the chart's snapshot that a save is made from. */
interface RunSnapshot {
  context: Run
  matches(state: 'turning'): boolean
}

export function toSave(snapshot: RunSnapshot): WheelSave {
  const { attempt, balance, spins } = snapshot.context
  const owed = snapshot.matches('turning')
  return { settings: {}, progress: { attempt: toStoredAttempt(attempt), balance, spins, owed } }
}

export function fromSave({ salt, save }: GameInput<WheelSave>): Run {
  if (!save?.progress) return newRun(salt, noAttempt(salt))
  const { attempt, balance, spins } = save.progress
  return { attempt: fromStoredAttempt(attempt), balance, spins }
}
