import type { Preview, PreviewedQuestion } from '../classroom.ts'
import type { Draft } from '../rules/question.ts'

/** What the teacher has chosen in the preview of a file. */
export interface Selection {
  /** Whether questions that another set has are copied, and left as they are in that set. */
  keepDuplicates: boolean
  /** Whether questions that share nothing but an id with a stored one are ticked, and so replace it. */
  updateById: boolean
  /** Whether questions that were deleted earlier are ticked, and so come back. */
  restoreDeleted: boolean
  /** The boxes that the teacher has ticked or cleared, by the question's index. They override the defaults. */
  ticks: Record<number, boolean>
}

export type Option = 'keepDuplicates' | 'updateById' | 'restoreDeleted'

/** A preview, with the teacher's choices. `set` is the id of the chosen set, or the empty string for a new one. */
interface Choices {
  preview: Preview | null
  selection: Selection
  set: string
}

export interface PreviewRow {
  index: number
  question: PreviewedQuestion
  /** What importing it would do. */
  change: PreviewedQuestion['change']
  /** The option that is about this row, if one is. */
  option?: Option
  isTicked: boolean
}

/** `basedOn` is the version that it replaces, or null if it is to replace none. */
export type ImportedQuestion = Draft & { basedOn: string | null; setId?: string }

export const DEFAULT_SELECTION: Selection = {
  keepDuplicates: false,
  updateById: false,
  restoreDeleted: false,
  ticks: {},
}

function findOption(
  { text, choices, change, setName, stored, storedIn }: PreviewedQuestion,
  set: string,
): Option | undefined {
  if (change === 'deleted') return 'restoreDeleted'
  if (storedIn !== undefined && storedIn !== set && setName === undefined) return 'keepDuplicates'
  const isRelated =
    stored?.text === text || stored?.choices.some((old) => choices.some((each) => each.text === old.text))
  return stored && !isRelated ? 'updateById' : undefined
}

export function toPreviewRows({ preview, selection, set }: Choices): PreviewRow[] {
  return (preview?.questions ?? []).map((question, index) => {
    const option = findOption(question, set)
    const change = option === 'keepDuplicates' && selection.keepDuplicates ? 'new' : question.change
    const byDefault =
      option === 'updateById' || option === 'restoreDeleted'
        ? selection[option]
        : change === 'new' || change === 'changed'
    return { index, question, change, option, isTicked: selection.ticks[index] ?? byDefault }
  })
}

function toImported({ question, change }: PreviewRow): ImportedQuestion {
  const { id, text, choices, difficulty, topic, advice, explanation, setName, setId } = question
  const basedOn = change === 'new' ? null : (question.basedOn ?? null)
  return { id, text, choices, difficulty, topic, advice, explanation, setName, setId, basedOn }
}

export const tickedQuestions = (choices: Choices): ImportedQuestion[] =>
  toPreviewRows(choices).flatMap((row) => (row.isTicked ? toImported(row) : []))

/** A box that the teacher has ticked or cleared, with enough to find its question in another reading of the file. */
export interface Mark {
  isTicked: boolean
  question: PreviewedQuestion
  /** The sheet that was chosen, if any. */
  sheet?: string
  /** Several sheets can have a question on the same line. This one was at `position` among `sharing` of them. */
  position: number
  sharing: number
}

const onLine = ({ questions }: Preview, line: number): PreviewedQuestion[] =>
  questions.filter((question) => question.line === line)

export function toMarks(preview: Preview | null, index: number, isTicked: boolean, sheet?: string): Mark[] {
  const question = preview?.questions[index]
  if (!preview || !question) return []
  const sharers = onLine(preview, question.line)
  return [{ isTicked, question, sheet, position: sharers.indexOf(question), sharing: sharers.length }]
}

/** Finds the marked questions in a new reading: by their line and text, or by their place if the text now reads differently. */
export function findTicks(preview: Preview, marks: readonly Mark[], sheet?: string): Selection['ticks'] {
  const ticks: Selection['ticks'] = {}
  for (const mark of marks) {
    const sharers = onLine(preview, mark.question.line)
    const isSamePlace = sheet === mark.sheet && sharers.length === mark.sharing
    const question = isSamePlace
      ? sharers[mark.position]
      : sharers.find(({ text }) => text === mark.question.text)
    if (!question) continue
    const index = preview.questions.indexOf(question)
    // A tick is forgotten if it would now do something else, such as replace a question that has turned out to be stored.
    if (
      mark.isTicked &&
      (question.change !== mark.question.change || question.basedOn !== mark.question.basedOn)
    )
      delete ticks[index]
    else ticks[index] = mark.isTicked
  }
  return ticks
}
