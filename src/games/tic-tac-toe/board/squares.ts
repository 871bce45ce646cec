import { describeNote } from '#locales/describe/coach.ts'
import { placeName } from '#locales/describe/tic-tac-toe.ts'
import { t } from '#locales/tic-tac-toe.ts'
import type { Note } from '#machines/tic-tac-toe/coach/types.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import type { BoardPosition } from './position.ts'

/** What a larger board adds to a square: classes, and words for its accessible name. */
export interface Decoration {
  classes: Record<string, boolean>
  words: string[]
}

interface Square {
  square: number
  mark: Mark | undefined
  note: { title: string; reason: string } | undefined
  classes: (string | Record<string, boolean> | undefined)[]
  label: string
}

const TONES: Record<Note['kind'], 'good' | 'even' | 'bad'> = {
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

/** How one square looks, and what a screen reader says of it. */
export function presentSquare(
  { layout, marks, line }: BoardPosition,
  square: number,
  advice?: Note,
  decoration?: Decoration,
): Square {
  const mark = marks[square]
  const inLine = line.includes(square)
  const note = advice && describeNote(advice)
  const words = [
    placeName(layout, square),
    mark ?? t('square.empty'),
    inLine && t('square.inLine'),
    ...(decoration?.words ?? []),
    note?.title,
    note?.reason,
  ]
  const classes = [mark, advice && TONES[advice.kind], decoration?.classes, { inLine }]
  return { square, mark, note, classes, label: words.filter(Boolean).join(', ') }
}
