import * as v from 'valibot'
import { DIFFICULTIES, LEAST_CHOICES, LENGTHS, MOST_CHOICES, type Choice } from './rules/question.ts'

type Text = v.GenericSchema<string>

// The server tells from a failed check's function which fault to report.
export const isPrintable = (text: string): boolean => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(text)
export const isMoreThanDots = (id: string | undefined): boolean => id !== '.' && id !== '..'
export const hasOneCorrect = (choices: Choice[]): boolean =>
  choices.filter(({ correct }) => correct).length === 1

export const textOf = (most: number): Text =>
  v.pipe(
    v.string('must be text'),
    v.transform((text) => text.replace(/\r\n?/g, '\n').trim()),
    v.maxLength(most, `must be at most ${most} characters`),
    v.check(isPrintable, 'must not hold unprintable characters'),
  )

const needed = (most: number): Text => v.pipe(textOf(most), v.nonEmpty('must not be empty'))

const optional = (most: number): v.GenericSchema<string | null | undefined, string | undefined> =>
  v.pipe(
    v.nullish(textOf(most)),
    v.transform((text) => text || undefined),
  )

const idSchema = v.pipe(
  v.union([v.string(), v.number()], 'must be text'),
  v.transform(String),
  optional(LENGTHS.id) as v.GenericSchema<string, string | undefined>,
  // These two cannot be part of an address.
  v.check(isMoreThanDots, 'must be more than dots'),
)

const COUNT = `must number from ${LEAST_CHOICES} to ${MOST_CHOICES}`

/** Each message reads on from its field's name. */
export const draftSchema = v.object(
  {
    id: v.optional(
      v.pipe(
        v.nullable(idSchema),
        v.transform((id) => id ?? undefined),
      ),
    ),
    text: needed(LENGTHS.text),
    choices: v.pipe(
      v.array(
        v.object(
          { text: needed(LENGTHS.choice), correct: v.optional(v.boolean('must be true or false'), false) },
          'is missing',
        ),
        'must be a list',
      ),
      v.minLength(LEAST_CHOICES, COUNT),
      v.maxLength(MOST_CHOICES, COUNT),
      v.check(hasOneCorrect, 'must have exactly one that is correct'),
    ),
    difficulty: v.optional(v.picklist(DIFFICULTIES, 'must be 1, 2 or 3'), 2),
    topic: v.optional(optional(LENGTHS.topic)),
    advice: v.optional(optional(LENGTHS.advice)),
    explanation: v.optional(optional(LENGTHS.explanation)),
  },
  'is missing',
)
