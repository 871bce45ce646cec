import { t } from '#games/choices/text/classroom.ts'
import type { Report, Tally } from '#machines/choices/classroom.ts'
import type { Question } from '#machines/choices/rules/question.ts'
import { eachVersion, mapQuestions } from './bank/pages.ts'
import { formatCsv } from './files/csv.ts'
import type { Database } from './database/tables.ts'
import { sha256 } from './secrets.ts'

const CSV_COLUMNS = ['by', 'name', 'group', 'answers', 'right', 'accuracy', 'best'] as const

const accuracy = ({ answers, right }: Tally): number => right / answers
const weakestFirst = (a: Tally, b: Tally): number =>
  accuracy(a) - accuracy(b) || b.answers - a.answers || a.name.localeCompare(b.name)

function addTo<Row extends Tally>(rows: Map<string, Row>, key: string, row: Row): void {
  const { answers = 0, right = 0 } = rows.get(key) ?? {}
  rows.set(key, { ...row, answers: answers + row.answers, right: right + row.right })
}

/** Sums pupils' answers, under the wording and topic that each question had when it was asked. */
export async function buildReport(db: Database, className?: string): Promise<Report> {
  const pupils = db
    .selectFrom('users')
    .where('role', '=', 'student')
    .$if(className !== undefined, (all) => all.where('class_name', '=', className ?? ''))

  const byPupil = await pupils
    .leftJoin('answers', 'user_id', 'users.id')
    .select(({ fn }) => [
      'username as name',
      'class_name as className',
      'best_turns as best',
      fn.count<number>('correct').as('answers'),
      fn.sum<number | null>('correct').as('right'),
    ])
    .groupBy('users.id')
    .orderBy('class_name')
    .orderBy('name_key')
    .execute()

  const byVersion = await pupils
    .innerJoin('answers', 'user_id', 'users.id')
    .select(({ fn }) => [
      'version',
      fn.count<number>('correct').as('answers'),
      fn.sum<number>('correct').as('right'),
    ])
    .groupBy('version')
    .execute()

  const questionKey = ({ id, text, topic }: Question): string => sha256(JSON.stringify([id, text, topic]))
  const inUse = new Set(await mapQuestions(db, undefined, questionKey))
  const topics = new Map<string, Tally>()
  const questions = new Map<string, Report['questions'][number]>()
  for await (const [{ answers, right }, question] of eachVersion(db, byVersion)) {
    const { text, topic = t('report.noTopic') } = question
    addTo(topics, question.topic?.toLowerCase() ?? '', { name: topic, answers, right })
    addTo(questions, questionKey(question), {
      name: text,
      topic,
      isRetired: !inUse.has(questionKey(question)),
      answers,
      right,
    })
  }
  return {
    topics: [...topics.values()].sort(weakestFirst),
    questions: [...questions.values()].sort(weakestFirst),
    pupils: byPupil.map((pupil) => ({ ...pupil, right: pupil.right ?? 0 })),
  }
}

export function formatReport({ topics, questions, pupils }: Report): string {
  const figures = (row: Tally): (number | string)[] => [
    row.answers,
    row.right,
    row.answers > 0 ? Math.round(100 * accuracy(row)) : '',
  ]
  return formatCsv([
    CSV_COLUMNS.map((column) => t(`report.${column}`)),
    ...topics.map((row) => [t('report.topic'), row.name, '', ...figures(row), '']),
    ...questions.map((row) => [t('report.question'), row.name, row.topic, ...figures(row), '']),
    ...pupils.map((row) => [t('report.pupil'), row.name, row.className, ...figures(row), row.best ?? '']),
  ])
}
