import * as v from 'valibot'
import type { FieldFault } from '#machines/choices/faults.ts'
import { LEAST_CHOICES, MOST_CHOICES } from '#machines/choices/rules/question.ts'
import { areDifferent, hasOneCorrect, isMoreThanDots, isPrintable } from '#machines/choices/schema.ts'
import { invalid } from './refusal.ts'

type SimpleCode = Exclude<
  FieldFault,
  { values: { most: number } | { value: string } | { turn: number } | { count: number } }
>['code']

export const isNotEmail = (name: string): boolean => !/\S@\S+\.\S/.test(name)

/** Fillers, joiners and the empty Braille cell all take no ink. */
export const isVisible = (name: string): boolean =>
  /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u{1d159}]/u.test(name)

/** The code for each type of valibot issue, and for each function that a schema gives to `v.check`. */
const CODES = new Map<unknown, SimpleCode>([
  ['object', 'missing'],
  ['string', 'notText'],
  ['union', 'notText'],
  ['number', 'notNumber'],
  ['safe_integer', 'notWholeNumber'],
  ['min_value', 'negative'],
  ['boolean', 'notBoolean'],
  ['array', 'notList'],
  ['non_empty', 'empty'],
  [isPrintable, 'unprintable'],
  [isMoreThanDots, 'onlyDots'],
  [hasOneCorrect, 'notOneCorrect'],
  [areDifferent, 'identicalChoices'],
  [isVisible, 'invisible'],
  [isNotEmail, 'emailAsUsername'],
])

function toFault(issue: v.GenericIssue): FieldFault {
  const { type, input, requirement } = issue
  const field = v.getDotPath(issue) ?? 'body'
  const key = issue.path?.at(-1)?.key
  if (key === 'choices' && (type === 'min_length' || type === 'max_length'))
    return { code: 'choiceCount', values: { field, least: LEAST_CHOICES, most: MOST_CHOICES } }
  if (type === 'max_length')
    return {
      code: Array.isArray(input) ? 'tooMany' : 'tooLong',
      values: { field, most: Number(requirement) },
    }
  if (type === 'picklist' && key === 'role') return { code: 'unknownRole', values: { field } }
  if (type === 'picklist' && key === 'difficulty') return { code: 'unknownDifficulty', values: { field } }
  return { code: CODES.get(type === 'check' ? requirement : type) ?? 'invalid', values: { field } }
}

/** Returns the validated input, or refuses the request by its first invalid field. */
export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (!result.success) throw invalid(toFault(result.issues[0]))
  return result.output
}
