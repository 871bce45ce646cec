import type { Preview, PreviewedQuestion } from '../classroom.ts'

/** What the teacher has chosen in the preview of a file. */
export interface Selection {
  /** Whether questions that are stored already, word for word, are ticked. */
  keepDuplicates: boolean
  /** Whether questions with the id of one in the set are ticked, and so replace it. */
  updateById: boolean
  /** The boxes that the teacher has ticked or cleared, by the question's index. They override the defaults. */
  ticks: Record<number, boolean>
}

export interface PreviewRow {
  question: PreviewedQuestion
  isTicked: boolean
}

export const DEFAULT_SELECTION: Selection = { keepDuplicates: false, updateById: false, ticks: {} }

export function toPreviewRows(preview: Preview | null, selection: Selection): PreviewRow[] {
  const { keepDuplicates, updateById, ticks } = selection
  const byDefault = { none: true, id: updateById, text: keepDuplicates, file: false }
  return (preview?.questions ?? []).map((question, index) => ({
    question,
    isTicked: ticks[index] ?? byDefault[question.duplicate ?? 'none'],
  }))
}

export const tickedQuestions = (preview: Preview | null, selection: Selection): PreviewedQuestion[] =>
  toPreviewRows(preview, selection).flatMap(({ question, isTicked }) => (isTicked ? question : []))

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
    // The tick is dropped if the question has only now turned out to be stored, as the teacher did not agree to repeat it.
    const isNewDuplicate = question.duplicate !== undefined && question.duplicate !== mark.question.duplicate
    ticks[index] = mark.isTicked && !isNewDuplicate
  }
  return ticks
}
