import { describeHint, describeNote } from '#locales/describe/coach.ts'
import type { CoachSnapshot } from '#machines/tic-tac-toe/coach/machine.ts'
import type { Note, Notes } from '#machines/tic-tac-toe/coach/types.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import type { SquareNote, SquareNotes } from '../board/position.ts'

const TONES: Record<Note['kind'], SquareNote['tone']> = {
  win: 'good',
  suggested: 'good',
  better: 'good',
  tie: 'even',
  justPlayed: 'even',
  loss: 'bad',
  threat: 'bad',
  trap: 'bad',
  mistake: 'bad',
}

export function toSquareNotes(notes: Notes): SquareNotes {
  const entries = Object.entries(notes).map(
    ([square, note]) => [square, note && { tone: TONES[note.kind], ...describeNote(note) }] as const,
  )
  return Object.fromEntries(entries)
}

export interface ShownHint {
  line: string
  notes: SquareNotes
}

export function presentHint({ context: { game, hint } }: CoachSnapshot): ShownHint | undefined {
  return hint
    ? { line: describeHint(rulesFor(game.settings.board), hint), notes: toSquareNotes(hint.notes) }
    : undefined
}
