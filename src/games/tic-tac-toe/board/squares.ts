import { placeName } from '#locales/describe/tic-tac-toe.ts'
import { t } from '#locales/tic-tac-toe.ts'
import type { Mark } from '#machines/tic-tac-toe/players.ts'
import type { BoardPosition, SquareNote } from './position.ts'

/** What a larger board adds to a square: classes, and words for its accessible name. */
export interface Decoration {
  classes: Record<string, boolean>
  words: string[]
}

interface Square {
  square: number
  mark: Mark | undefined
  note: SquareNote | undefined
  classes: (string | Record<string, boolean> | undefined)[]
  label: string
}

/** How one square looks, and what a screen reader says of it. */
export function presentSquare(
  { layout, marks, line }: BoardPosition,
  square: number,
  note?: SquareNote,
  decoration?: Decoration,
): Square {
  const mark = marks[square]
  const inLine = line.includes(square)
  const words = [
    placeName(layout, square),
    mark ?? t('square.empty'),
    inLine && t('square.inLine'),
    ...(decoration?.words ?? []),
    note?.title,
    note?.reason,
  ]
  const classes = [mark, note?.tone, decoration?.classes, { inLine }]
  return { square, mark, note, classes, label: words.filter(Boolean).join(', ') }
}
