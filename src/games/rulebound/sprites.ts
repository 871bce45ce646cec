import { readPosition, type Position } from '#machines/rulebound/engine/position.ts'
import {
  thingCell,
  thingFacing,
  isWord,
  thingKind,
  drawingLayer,
  type Board,
} from '#machines/rulebound/rules/things.ts'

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

export const cellCorner = ({ width }: Board, cell: number): [number, number] => [
  (cell % width) * CELL,
  Math.floor(cell / width) * CELL,
]

/** The things of a position as they are drawn, lowest first. */
export function spritesOf(board: Board, position: Position): Sprite[] {
  const { lit, steered, sparkling, headed } = readPosition(board, position)
  return Array.from(position.things, (thing, index): Sprite => {
    const kind = thingKind(thing)
    const [x, y] = cellCorner(board, thingCell(thing))
    const look = isWord(kind)
      ? lit.has(index)
        ? 'lit'
        : 'unlit'
      : thingFacing(thing) === 2 && drawingLayer(kind) >= 4
        ? 'mirrored'
        : ''
    return {
      key: `${position.ids[index]} ${kind}`,
      kind,
      place: `translate(${x}px, ${y}px)`,
      classes: steered.has(kind) ? `${look} you` : look,
      sparkles: sparkling.has(kind),
      heading: headed.has(kind) ? thingFacing(thing) : undefined,
    }
  }).sort((a, b) => drawingLayer(a.kind) - drawingLayer(b.kind))
}
