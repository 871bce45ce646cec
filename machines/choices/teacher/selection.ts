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
