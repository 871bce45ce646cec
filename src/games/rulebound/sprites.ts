import { read, type Position } from '#machines/rulebound/engine/position.ts'
import { cellOf, facingOf, isWritten, kindOf, layerOf, type Board } from '#machines/rulebound/rules/things.ts'

export const CELL = 32

export interface Sprite {
  /** New when a thing transforms, so that the old shape shrinks away as the new one grows. */
  key: string
  kind: number
  place: string
  classes: string
  sparkles: boolean
  /** The way it faces, where that is shown. */
  heading?: number
}

export const cornerOf = ({ width }: Board, cell: number): [number, number] => [
  (cell % width) * CELL,
  Math.floor(cell / width) * CELL,
]

/** The things of a position as they are drawn, lowest first. */
export function spritesOf(board: Board, position: Position): Sprite[] {
  const { lit, steered, sparkling, headed } = read(board, position)
  return Array.from(position.things, (thing, index): Sprite => {
    const kind = kindOf(thing)
    const [x, y] = cornerOf(board, cellOf(thing))
    const look = isWritten(kind)
      ? lit.has(index)
        ? 'lit'
        : 'unlit'
      : facingOf(thing) === 2 && layerOf(kind) >= 4
        ? 'mirrored'
        : ''
    return {
      key: `${position.ids[index]} ${kind}`,
      kind,
      place: `translate(${x}px, ${y}px)`,
      classes: steered.has(kind) ? `${look} you` : look,
      sparkles: sparkling.has(kind),
      heading: headed.has(kind) ? facingOf(thing) : undefined,
    }
  }).sort((a, b) => layerOf(a.kind) - layerOf(b.kind))
}
