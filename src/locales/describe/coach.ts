import type { Comment } from '#machines/tic-tac-toe/coach/review.ts'
import type { Hint, Note, Reason } from '#machines/tic-tac-toe/coach/types.ts'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'
import { t } from '../coach.ts'
import { placeName } from './tic-tac-toe.ts'

const describeReason = (reason: Reason): string =>
  'line' in reason
    ? t(`reason.${reason.code}`, { line: t(`line.${reason.line}`) })
    : t(`reason.${reason.code}`)

export const describeNote = (note: Note): { title: string; reason: string } => ({
  title: t(`note.${note.kind}`, note),
  reason: note.reason ? describeReason(note.reason) : '',
})

/** A hint's one line. In Ultimate a square's name is too long for it, so it points to the star on the board. */
export function describeHint(layout: Layout, { notes, best: [square] }: Hint): string {
  const note = square === undefined ? undefined : notes[square]
  if (square === undefined || !note?.reason) return ''
  const place = layout.id === 'ultimate' ? t('hint.star') : placeName(layout, square)
  return note.kind === 'loss'
    ? t('hint.holdOut', { place })
    : t('hint.try', { place, reason: describeReason(note.reason) })
}

export function describeComment(layout: Layout, comment: Comment): string {
  switch (comment.code) {
    case 'chances':
      return t('comment.chances', comment)
    case 'sound':
      return t('comment.sound', { reason: describeReason(comment.reason) })
    case 'likelyMistake':
    case 'probablyLost': {
      const better = layout.id === 'ultimate' ? t('comment.star') : placeName(layout, comment.better)
      return t(`comment.${comment.code}`, { ...comment, better })
    }
    default:
      return t(`comment.${comment.code}`, {
        reason: describeReason(comment.reason),
        better: placeName(layout, comment.better),
        betterReason: describeReason(comment.betterReason),
      })
  }
}
