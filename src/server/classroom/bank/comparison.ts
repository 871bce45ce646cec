import type { PreviewedQuestion } from '#machines/choices/classroom.ts'
import type { Column } from '#machines/choices/reading.ts'
import type { Draft } from '#machines/choices/rules/question.ts'
import { nameKey } from '#machines/choices/rules/scores.ts'
import type { Database } from '../database/tables.ts'
import {
  allWords,
  ANY_SET,
  groupBy,
  matchQuestions,
  toWording,
  type FileWording,
  type StoredWording,
} from './matching.ts'
import { eachVersion, mapQuestions } from './pages.ts'
import { readSets, type StoredSet } from './sets.ts'

const NOTES = ['topic', 'advice', 'explanation'] as const

type Row = FileWording & { question: PreviewedQuestion }

function markRepeats(questions: readonly PreviewedQuestion[]): PreviewedQuestion[] {
  const [ids, wordings] = [new Set<string | undefined>(), new Set<string>()]
  return questions.map((question) => {
    const wording = `${question.setName ?? ''}|${allWords(toWording(question))}`
    // Questions that have ids of their own may share their wording, as an export can.
    const isRepeat = question.id ? ids.has(question.id) : wordings.has(wording)
    ids.add(question.id)
    wordings.add(wording)
    return isRepeat ? { ...question, change: 'repeated', duplicate: 'file' } : question
  })
}

/**
 * The sets by the keys of the names that a file may call them. A former name counts if the file has one of the set's
 * questions under it, and does not use the present one.
 */
function nameSets(
  sets: StoredSet[],
  questions: readonly Draft[],
  stored: StoredWording[],
): Map<string, StoredSet> {
  const byName = new Map(sets.map((set) => [nameKey(set.name), set]))
  const placed = groupBy(questions, ({ setName }) => (setName ? [nameKey(setName)] : []))
  const setsById = new Map(stored.map(({ id, set }) => [id, set]))
  for (const [name, rows] of placed) {
    if (byName.has(name)) continue
    const holders = new Set(rows.map(({ id = '' }) => setsById.get(id)))
    const renamed = sets.find(({ id, formerNames }) => formerNames.includes(name) && holders.has(id))
    if (renamed && !placed.has(nameKey(renamed.name))) byName.set(name, renamed)
  }
  return byName
}

/** An update leaves alone what its file has no column for. */
function fillGaps(question: Draft, stored: Draft, columns: readonly Column[]): void {
  if (!columns.includes('difficulty')) question.difficulty = stored.difficulty
  for (const note of NOTES) if (!columns.includes(note)) question[note] ??= stored[note]
}

const contentOf = (question: Draft): string =>
  JSON.stringify([
    question.text,
    question.choices.map(({ text, correct }) => [text, correct]),
    question.difficulty,
    NOTES.map((note) => question[note]),
  ])

function compare({ question, home }: Row, match: StoredWording, stored: Draft): Partial<PreviewedQuestion> {
  const isSame = contentOf(question) === contentOf(stored) && [ANY_SET, match.set].includes(home ?? 'none')
  const hasItsId = question.id !== undefined && [match.id, match.fileId].includes(question.id)
  return {
    change: isSame ? 'unchanged' : 'changed',
    duplicate: hasItsId && home !== ANY_SET ? 'id' : isSame ? 'text' : undefined,
    // Importing an unchanged question into a new set copies it.
    basedOn: isSame && home === ANY_SET ? undefined : match.version,
    stored: isSame ? undefined : stored,
    storedIn: match.set,
  }
}

/**
 * A row is a deleted question if it has its id, or all its words and no other set. Many sheets number their questions from 1, so an id
 * counts only in the question's set or with its text.
 */
async function markDeleted(db: Database, rows: readonly Row[]): Promise<void> {
  if (rows.length === 0) return
  const byId = groupBy(rows, ({ id }) => (id === undefined ? [] : [id]))
  const byWords = groupBy(rows, (row) => [`${row.home}|${allWords(row)}`])
  const deleted = await db
    .selectFrom('questions')
    .select(['version', 'deleted_id as id', 'file_id as fileId', 'set_id as set'])
    .where('deleted_id', 'is not', null)
    .execute()
  for await (const [{ id, fileId, set }, question] of eachVersion(db, deleted)) {
    const old = toWording(question)
    const withId = [id, fileId]
      .flatMap((each) => byId.get(each ?? '') ?? [])
      .filter((row) => row.home === set || row.text === old.text)
    const withWords = [set, ANY_SET].flatMap((home) => byWords.get(`${home}|${allWords(old)}`) ?? [])
    for (const row of [...withId, ...withWords]) row.question.change = 'deleted'
  }
}

/**
 * Says of each question in a file whether it is new, changed, unchanged or deleted. A question is for the set that
 * its row names, or else for `set`. With neither, it is looked for in every set.
 */
export async function compareWithBank(
  db: Database,
  drafts: readonly (Draft & { line: number })[],
  { set = ANY_SET, columns = [] }: { set?: string; columns?: readonly Column[] },
): Promise<PreviewedQuestion[]> {
  const stored = await mapQuestions(db, undefined, (question, placement) => ({
    ...placement,
    ...toWording(question),
  }))
  const sets = nameSets(await readSets(db), drafts, stored)
  const namedSet = ({ setName = '' }: Draft): StoredSet | undefined => sets.get(nameKey(setName))
  const questions = markRepeats(
    drafts.map((draft) => ({
      ...draft,
      setName: namedSet(draft)?.name ?? draft.setName,
      setId: namedSet(draft)?.id,
      change: 'new',
    })),
  )
  const rows = questions
    .filter(({ change }) => change === 'new')
    .map((question): Row => {
      const isPlaced = question.setName !== undefined
      return {
        ...toWording(question),
        id: question.id,
        home: isPlaced ? question.setId : set,
        isPlaced,
        question,
      }
    })
  const matches = matchQuestions(rows, stored)

  const matched = rows.flatMap((row) => {
    const match = matches.get(row)
    return match ? { row, match, version: match.version } : []
  })
  for await (const [{ row, match }, old] of eachVersion(db, matched)) {
    fillGaps(row.question, old, columns)
    Object.assign(row.question, compare(row, match, old))
  }

  // A question that another set has already is not added to this one unasked.
  const holders = new Map(stored.map((each) => [`${each.answer}|${allWords(each)}`, each.set]))
  for (const row of rows.filter((each) => !matches.has(each) && !each.isPlaced)) {
    const storedIn = holders.get(`${row.answer}|${allWords(row)}`)
    if (storedIn) Object.assign(row.question, { change: 'unchanged', duplicate: 'text', storedIn })
  }
  await markDeleted(
    db,
    rows.filter(({ question }) => question.change === 'new'),
  )
  return questions
}
