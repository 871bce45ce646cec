import { FILE_LIMIT_BYTES, QUESTION_LIMIT } from '#machines/choices/classroom.ts'
import { MOST_CHOICES, type Question } from '#machines/choices/rules/question.ts'
import { formatCsv } from './csv.ts'

const SLOTS = Array.from({ length: MOST_CHOICES }, (_, index) => index)

const HEADER = [
  'Id',
  'Question',
  ...SLOTS.map((slot) => `Answer ${slot + 1}`),
  'Correct answer',
  'Difficulty',
  'Topic',
  'Advice',
  'Explanation',
  'Set',
]

const toRow = (question: Question): (string | number)[] => [
  question.id,
  question.text,
  ...SLOTS.map((slot) => question.choices[slot]?.text ?? ''),
  question.choices.findIndex((choice) => choice.correct) + 1,
  question.difficulty,
  question.topic ?? '',
  question.advice ?? '',
  question.explanation ?? '',
  question.setName ?? '',
]

/** A CSV file that `readQuestionFile` reads back exactly. */
export const formatQuestionFile = (questions: readonly Question[]): string =>
  formatCsv([HEADER, ...questions.map(toRow)])

/** Shares rows out among as few files as can each be imported. No row may take up more than its `bytes`. */
export function splitIntoFiles<Row extends { bytes: number }>(rows: readonly Row[]): Row[][] {
  const emptyFile = Buffer.byteLength(formatQuestionFile([]))
  let [file, bytes] = [[] as Row[], emptyFile]
  const files = [file]
  for (const row of rows) {
    if (file.length === QUESTION_LIMIT || bytes + row.bytes > FILE_LIMIT_BYTES) {
      files.push((file = []))
      bytes = emptyFile
    }
    file.push(row)
    bytes += row.bytes
  }
  return files
}
