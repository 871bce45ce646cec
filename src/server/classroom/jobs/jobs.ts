import * as v from 'valibot'
import type { Preview, Roster } from '#machines/choices/classroom.ts'
import {
  ANSWER_STYLES,
  NAME_COLUMNS,
  QUESTION_COLUMNS,
  SEPARATORS,
  type Corrections,
  type Separator,
} from '#machines/choices/reading.ts'
import type { Question } from '#machines/choices/rules/question.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { textSchema } from '#machines/choices/schema.ts'
import { isEncoding } from '#server/encoding.ts'
import { markDuplicates } from '../bank/duplicates.ts'
import { setIdSchema } from '../bank/sets.ts'
import type { Database } from '../database/tables.ts'
import { formatQuestionFiles } from '../files/export.ts'
import { readQuestionFile } from '../files/questions.ts'
import { readRoster } from '../files/roster.ts'
import { parseInput } from '../input.ts'
import { invalid } from '../refusal.ts'
import { describeNotes } from '../replies.ts'
import { buildReport, formatReport } from '../report.ts'

/** What a job is given of its request. */
export interface JobInput {
  query: unknown
  file: Uint8Array
}

/** A job's reply is text already, so that the main thread has only to send it. */
export interface JobOutput {
  body: string
  /** How many files an export has. */
  parts?: number
}

const correctionsSchema = v.object({
  encoding: v.optional(v.string()),
  separator: v.optional(v.picklist(Object.keys(SEPARATORS) as Separator[])),
  sheet: v.optional(v.string()),
  header: v.optional(v.pipe(v.string(), v.transform(Number), v.safeInteger(), v.minValue(0))),
  columns: v.optional(
    v.pipe(
      v.string(),
      v.transform((list) => list.split(',')),
      v.array(v.picklist([...QUESTION_COLUMNS, ...NAME_COLUMNS])),
    ),
  ),
  answers: v.optional(v.picklist(ANSWER_STYLES)),
  class: v.optional(v.string()),
})
const setSchema = v.object({ set: v.optional(setIdSchema) })
const partSchema = v.object({ part: v.optional(v.string(), '1') })
const classSchema = v.object({ class: v.optional(textSchema(NAME_LENGTH)) })

function parseCorrections(query: unknown): Corrections {
  const corrections = parseInput(correctionsSchema, query)
  if (corrections.encoding !== undefined && !isEncoding(corrections.encoding))
    throw invalid({ code: 'unknownEncoding', values: { field: 'encoding' } })
  return corrections
}

const asJson = (value: unknown): JobOutput => ({ body: JSON.stringify(value) })

/** The requests that take long enough to hold up a class. They only read the database. */
export const JOBS = {
  async previewQuestions(db, { file, query }) {
    const { questions, ...notes } = await readQuestionFile(file, parseCorrections(query))
    const marked = await markDuplicates(db, questions, parseInput(setSchema, query).set)
    return asJson({ questions: marked, ...describeNotes(notes) } satisfies Preview)
  },

  async previewNames(_, { file, query }) {
    const { names, ...notes } = await readRoster(file, parseCorrections(query))
    return asJson({ names, ...describeNotes(notes) } satisfies Roster)
  },

  async exportQuestions(db, { query }) {
    const { set } = parseInput(setSchema, query)
    const rows = await db
      .selectFrom('questions')
      .select('body')
      .where('live_id', 'is not', null)
      .$if(set !== undefined, (all) => all.where('set_id', '=', set ?? ''))
      .orderBy('place')
      .execute()
    const files = formatQuestionFiles(rows.map(({ body }) => JSON.parse(body) as Question))
    const body = files[Number(parseInput(partSchema, query).part) - 1]
    if (body === undefined)
      throw invalid({ code: 'outOfRange', values: { field: 'part', least: 1, most: files.length } })
    return { body, parts: files.length }
  },

  report: async (db, { query }) => asJson(await buildReport(db, parseInput(classSchema, query).class)),

  exportReport: async (db, { query }) => ({
    body: formatReport(await buildReport(db, parseInput(classSchema, query).class)),
  }),
} satisfies Record<string, (db: Database, input: JobInput) => Promise<JobOutput>>

export type JobName = keyof typeof JOBS

export type RunJob = (name: JobName, input: JobInput) => Promise<JobOutput>
