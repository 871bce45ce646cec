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
]

/** A CSV file that `readQuestionFile` reads back exactly. */
export const formatQuestionFile = (questions: readonly Question[]): string =>
  formatCsv([HEADER, ...questions.map(toRow)])

/** The questions as one file, or as several if one would be too large to import. */
export function formatQuestionFiles(questions: readonly Question[]): string[] {
  const file = questions.length > QUESTION_LIMIT ? undefined : formatQuestionFile(questions)
  if (file !== undefined && Buffer.byteLength(file) <= FILE_LIMIT_BYTES) return [file]
  const half = Math.ceil(questions.length / 2)
  return [questions.slice(0, half), questions.slice(half)].flatMap(formatQuestionFiles)
}
