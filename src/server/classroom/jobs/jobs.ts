import * as v from 'valibot'
import type { Preview, Roster } from '#machines/choices/classroom.ts'
import {
  ANSWER_STYLES,
  NAME_COLUMNS,
  QUESTION_COLUMNS,
  SEPARATORS,
  SPLITS,
  type Corrections,
  type Separator,
} from '#machines/choices/reading.ts'
import type { StoredQuestion } from '#machines/choices/rules/question.ts'
import { NAME_LENGTH } from '#machines/choices/rules/scores.ts'
import { textSchema } from '#machines/choices/schema.ts'
import { isEncoding } from '#server/encoding.ts'
import { compareWithBank } from '../bank/comparison.ts'
import { exportPart } from '../bank/export.ts'
import { importQuestions } from '../bank/imports.ts'
import { mapQuestions } from '../bank/pages.ts'
import { setIdSchema } from '../bank/sets.ts'
import { undoImport } from '../bank/undo.ts'
import type { Database } from '../database/tables.ts'
import { readQuestionFile } from '../files/questions.ts'
import { readRoster } from '../files/roster.ts'
import { parseInput } from '../input.ts'
import { invalid } from '../refusal.ts'
import { describeNotes } from '../replies.ts'
import { buildReport, formatReport } from '../report.ts'

/** What a job is given of its request. */
export interface JobInput {
  query: unknown
  /** The request's body, unparsed. */
  file: Uint8Array
  requestKey?: string
}

/** A job's reply is bytes already, so that the main thread has only to send it. */
export interface JobOutput {
  body: Uint8Array<ArrayBuffer>
  /** How many files an export has. */
  parts?: number
}

/** A list in a query has commas between its items. */
const listSchema = <Item extends string>(
  item: v.GenericSchema<string, Item>,
): v.GenericSchema<string, Item[]> =>
  v.pipe(
    v.string(),
    v.transform((list) => list.split(',')),
    v.array(item),
  )

const correctionsSchema = v.object({
  encoding: v.optional(v.string()),
  separator: v.optional(v.picklist(Object.keys(SEPARATORS) as Separator[])),
  sheet: v.optional(v.string()),
  header: v.optional(v.pipe(v.string(), v.transform(Number), v.safeInteger(), v.minValue(0))),
  columns: v.optional(listSchema(v.picklist([...QUESTION_COLUMNS, ...NAME_COLUMNS]))),
  laterColumns: v.optional(listSchema(v.string())),
  commas: v.optional(v.picklist(['inText', 'betweenCells'])),
  split: v.optional(v.picklist(SPLITS)),
  answers: v.optional(v.picklist(ANSWER_STYLES)),
  class: v.optional(v.string()),
  role: v.optional(v.string()),
  pairs: v.optional(v.picklist(['one', 'two'])),
  oddNames: v.optional(v.picklist(['keep', 'leaveOut'])),
  html: v.optional(v.picklist(['formatting', 'text'])),
  settled: v.optional(listSchema(v.string())),
})
const labelsSchema = v.object({ fileName: v.optional(v.string()), className: v.optional(v.string()) })
const setSchema = v.object({ set: v.optional(setIdSchema) })
const importSchema = v.object({ id: v.optional(v.string()) })
const partSchema = v.object({ part: v.optional(v.string(), '1') })
const classSchema = v.object({ class: v.optional(textSchema(NAME_LENGTH)) })

function parseCorrections(query: unknown): Corrections {
  const corrections = parseInput(correctionsSchema, query)
  if (corrections.encoding !== undefined && !isEncoding(corrections.encoding))
    throw invalid({ code: 'unknownEncoding', values: { field: 'encoding' } })
  return corrections
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return bytes.length > 0 ? JSON.parse(new TextDecoder().decode(bytes)) : undefined
  } catch {
    throw invalid({ code: 'notJson', values: { field: 'body' } })
  }
}

const COMMA = Buffer.from(',')

const asText = (text: string): JobOutput => ({ body: new TextEncoder().encode(text) })
const asJson = (value: unknown): JobOutput => asText(JSON.stringify(value))

/** The requests that take long enough to hold up a class. */
export const JOBS = {
  async previewQuestions(db, { file, query }) {
    const { questions, ...notes } = await readQuestionFile(file, parseCorrections(query))
    const marked = await compareWithBank(db, questions, {
      ...parseInput(setSchema, query),
      columns: notes.reading.table?.columns,
    })
    return asJson({ questions: marked, ...describeNotes(notes) } satisfies Preview)
  },

  async previewNames(_, { file, query }) {
    const { names, origins, ...notes } = await readRoster(
      file,
      parseCorrections(query),
      parseInput(labelsSchema, query),
    )
    return asJson({ names, origins, ...describeNotes(notes) } satisfies Roster)
  },

  importQuestions: async (db, { file, requestKey }) =>
    asJson(await importQuestions(db, parseJson(file), requestKey)),

  undoImport: async (db, { query }) => asJson(await undoImport(db, parseInput(importSchema, query).id)),

  async listQuestions(db) {
    // Bytes lie outside the heap, and take half the room that the same text would.
    const items = await mapQuestions(db, undefined, (question, { set, version }) =>
      Buffer.from(JSON.stringify({ ...question, set, version } satisfies StoredQuestion)),
    )
    const joined = items.flatMap((item, index) => (index === 0 ? [item] : [COMMA, item]))
    return { body: new Uint8Array(Buffer.concat([Buffer.from('['), ...joined, Buffer.from(']')])) }
  },

  async exportQuestions(db, { query }) {
    const { set } = parseInput(setSchema, query)
    const { text, parts } = await exportPart(db, set, Number(parseInput(partSchema, query).part))
    return { ...asText(text), parts }
  },

  report: async (db, { query }) => asJson(await buildReport(db, parseInput(classSchema, query).class)),

  exportReport: async (db, { query }) =>
    asText(formatReport(await buildReport(db, parseInput(classSchema, query).class))),
} satisfies Record<string, (db: Database, input: JobInput) => Promise<JobOutput>>

export type JobName = keyof typeof JOBS

export type RunJob = (name: JobName, input: JobInput) => Promise<JobOutput>
