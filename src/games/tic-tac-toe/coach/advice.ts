import { t } from '../text/hints.ts'
import { describeHint, describeNote } from '../text/describe/hints.ts'
import type { CoachSnapshot } from '#machines/tic-tac-toe/coach/machine.ts'
import type { Advice, Note } from '#machines/tic-tac-toe/coach/types.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import { markForSide, markToMove, type Round } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { BoardNotes, SquareNote } from '../board/position.ts'

const SIGNS: Partial<Record<Note['kind'], SquareNote['sign']>> = {
  better: 'star',
  justPlayed: 'ring',
  mistake: 'mistake',
  threat: 'warning',
  trap: 'warning',
}

/** Puts advice into words and marks. The suggested square, or a review's better one, gets a ghost of `mover`. */
export function toBoardNotes(
  { notes, lines }: Advice,
  round: Round,
  mover: Mark,
  suggested?: number,
): BoardNotes {
  function present(square: number, note: Note): SquareNote {
    const losesAtOnce = note.kind === 'loss' && note.plies === 1
    const sign = square === suggested ? 'star' : losesAtOnce ? 'warning' : SIGNS[note.kind]
    return { ...describeNote(note), sign, ghost: sign === 'star' ? mover : undefined }
  }

  const squares = Object.entries(notes).map(
    ([square, note]) => [square, note && present(Number(square), note)] as const,
  )
  return {
    squares: Object.fromEntries(squares),
    lines: lines.map((line) => ({ ...line, mark: markForSide(round, line.side) })),
  }
}

export interface ShownHint {
  line: string
  notes?: BoardNotes
}

export function presentHint(coach: CoachSnapshot): ShownHint | undefined {
  if (coach.matches({ hinting: 'failed' })) return { line: t('hint.failed') }
  const { round, hint } = coach.context
  if (!hint) return undefined
  return {
    line: describeHint(rulesFor(round.board), hint),
    notes: toBoardNotes(hint, round, markToMove(round), hint.best[0]),
  }
}
