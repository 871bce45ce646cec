import type { Preview } from '../classroom.ts'

type PreviewedQuestion = Preview['questions'][number]

/** What the teacher has chosen in the preview of a file. */
export interface Selection {
  /** Whether the import deletes every other question. */
  replaceAll: boolean
  /** Whether questions with the id of a stored one are ticked. */
  updateById: boolean
  /** The boxes that the teacher has ticked or cleared, by the question's index. They override the defaults. */
  ticks: Record<number, boolean>
}

export interface PreviewRow {
  question: PreviewedQuestion
  /** How the question is a duplicate, if that matters to this import. */
  duplicate: PreviewedQuestion['duplicate']
  isTicked: boolean
}

export const DEFAULT_SELECTION: Selection = { replaceAll: false, updateById: false, ticks: {} }

export function toPreviewRows(preview: Preview | null, selection: Selection): PreviewRow[] {
  const { replaceAll, updateById, ticks } = selection
  return (preview?.questions ?? []).map((question, index) => {
    const duplicate = replaceAll && question.duplicate !== 'file' ? undefined : question.duplicate
    const isTickedByDefault = !duplicate || (updateById && duplicate === 'id')
    return { question, duplicate, isTicked: ticks[index] ?? isTickedByDefault }
  })
}

export const tickedQuestions = (preview: Preview | null, selection: Selection): PreviewedQuestion[] =>
  toPreviewRows(preview, selection).flatMap(({ question, isTicked }) => (isTicked ? question : []))
