import type { Hint, Note, Reason } from '#machines/tic-tac-toe/coach/types.ts'
import type { Candidate } from '#machines/tic-tac-toe/opponent/analysis.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { t } from '../hints.ts'
import { placeName } from './game.ts'

export const describeReason = (reason: Reason): string =>
  'line' in reason
    ? t(`reason.${reason.code}`, { line: t(`line.${reason.line}`) })
    : t(`reason.${reason.code}`)

/** The engines count the moves of both sides. A player is told how many of those are their own. */
export const describeEnding = ({ kind, plies }: NonNullable<Candidate['ending']>): string =>
  t(`note.${kind}`, { moves: Math.ceil(plies / 2) })

export const describeNote = (note: Note): { title: string; reason: string } => ({
  title: 'plies' in note ? describeEnding(note) : t(`note.${note.kind}`),
  reason: note.reason ? describeReason(note.reason) : '',
})

/** A hint's one line. In Ultimate a square's name is too long for it, so it points to the star on the board. */
export function describeHint(layout: Layout, { notes, best: [square] }: Hint): string {
  const note = square === undefined ? undefined : notes[square]
  if (square === undefined || !note?.reason) return ''
  const place = layout.id === 'ultimate' ? t('hint.star') : placeName(layout, square)
  return note.kind === 'loss'
    ? t('hint.holdOut', { place })
    : `${t('hint.try', { place })} ${describeReason(note.reason)}`
}
