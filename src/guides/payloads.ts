import * as v from 'valibot'
import type { AnyEventObject, AnyMachineSnapshot } from 'xstate'
import { t } from '#locales/panel.ts'

/** The fields of each event, by its type. Every schema's message says what it expects. */
export type Payloads = Partial<Record<string, (snapshot: AnyMachineSnapshot) => v.ObjectEntries>>

export const flag = (): v.GenericSchema<boolean> => v.boolean(t('expected.boolean'))

export function text(limit: number): v.GenericSchema<string> {
  const expected = t('expected.text', { limit })
  return v.pipe(v.string(expected), v.maxLength(limit, expected))
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  const expected = t('expected.whole', { least, most })
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(least, expected),
    v.maxValue(most, expected),
  )
}

export const oneOf = (options: readonly (string | number)[]): v.GenericSchema<string | number> =>
  v.picklist(options, t('expected.oneOf', { options: options.join(', ') }))

/** An object with any of these fields, and no other. */
export const someOf = (fields: v.ObjectEntries): v.GenericSchema =>
  v.partial(v.strictObject(fields, t('expected.object')))

/** A place that people count from 1, and the chart from 0. One past the end is left for a guard to refuse. */
export const place = (): v.GenericSchema<number> =>
  v.pipe(
    whole(0, 9999),
    v.transform((number) => number - 1),
  )

/** The reverse of `place`. */
export const showPlace = (value: unknown): string | undefined =>
  typeof value === 'number' ? String(value + 1) : undefined

/** Checks a typed event against its fields, and throws a sentence that names the first one at fault. */
export function readPayload({ type, ...payload }: AnyEventObject, fields: v.ObjectEntries): AnyEventObject {
  const result = v.safeParse(v.strictObject(fields), payload, { abortEarly: true })
  if (result.success) return { type, ...result.output }
  const [issue] = result.issues
  const field = v.getDotPath(issue) ?? ''
  if (issue.input === undefined) throw new Error(t('refusal.missing', { type, field }))
  if (issue.expected === 'never') throw new Error(t('refusal.unknown', { type, field }))
  throw new Error(t('refusal.wrong', { type, field, expected: issue.message }))
}
