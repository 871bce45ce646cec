import * as v from 'valibot'
import {
  DIFFICULTIES,
  findRepeatedChoice,
  LEAST_CHOICES,
  LENGTHS,
  MOST_CHOICES,
  type Choice,
} from './rules/question.ts'

type Text = v.GenericSchema<string>

// The server tells from a failed check's function which fault to report.
export const isPrintable = (text: string): boolean => !/[^\P{Cc}\n\t]|\p{Cs}/u.test(text)
export const isMoreThanDots = (id: string | undefined): boolean => id !== '.' && id !== '..'
export const hasOneCorrect = (choices: Choice[]): boolean =>
  choices.filter(({ correct }) => correct).length === 1

export const areDifferent = (choices: Choice[]): boolean => findRepeatedChoice(choices) === undefined

export const textSchema = (most: number): Text =>
  v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\r\n?/g, '\n').trim()),
    v.maxLength(most),
    v.check(isPrintable),
  )

const required = (most: number): Text => v.pipe(textSchema(most), v.nonEmpty())

const optional = (most: number): v.GenericSchema<string | null | undefined, string | undefined> =>
  v.pipe(
    v.nullish(textSchema(most)),
    v.transform((text) => text || undefined),
  )

const idSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  optional(LENGTHS.id) as v.GenericSchema<string, string | undefined>,
  // An id is used in addresses, where "." and ".." would mean folders.
  v.check(isMoreThanDots),
)

/** Validates a question from a save, which may be older than some of the rules for new ones. */
export const draftSchema = v.object({
  id: v.optional(
    v.pipe(
      v.nullable(idSchema),
      v.transform((id) => id ?? undefined),
    ),
  ),
  text: required(LENGTHS.text),
  choices: v.pipe(
    v.array(v.object({ text: required(LENGTHS.choice), correct: v.optional(v.boolean(), false) })),
    v.minLength(LEAST_CHOICES),
    v.maxLength(MOST_CHOICES),
    v.check(hasOneCorrect),
  ),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 2),
  topic: v.optional(optional(LENGTHS.topic)),
  advice: v.optional(optional(LENGTHS.advice)),
  explanation: v.optional(optional(LENGTHS.explanation)),
})

/** Validates a question that is about to be stored. */
export const newDraftSchema = v.object({
  ...draftSchema.entries,
  choices: v.pipe(draftSchema.entries.choices, v.check(areDifferent)),
})
