import { VACANCY } from '#machines/rulebound/engine/lexicon.ts'
import { readPosition, type Position } from '#machines/rulebound/engine/position.ts'
import {
  drawingLayer,
  isWord,
  locateCell,
  MOVE_NAMES,
  thingCell,
  thingFacing,
  thingKind,
  type Board,
} from '#machines/rulebound/rules/things.ts'

/** The side of a cell, in the picture's units. */
export const CELL = 32

/** Objects from this layer up have faces, so they are mirrored when they look left. */
const CHARACTER_LAYER = 4

export interface Sprite {
  /** It changes when a thing transforms, so that the old shape shrinks away as the new one grows. */
  key: string
  kind: number
  transform: string
  classes: Record<'lit' | 'unlit' | 'mirrored' | 'you', boolean>
  sparkles: boolean
  /** The way that it faces, if that is to be shown. */
  heading?: number
}

/** What BoardPicture.vue draws on the lawn. */
export interface Scene {
  /** The things, lowest first. */
  sprites: Sprite[]
  /** The vacant cells, while EMPTY IS BEST. */
  sparklingCells: number[]
}

export function cellCorner(board: Board, cell: number): [x: number, y: number] {
  const { x, y } = locateCell(board, cell)
  return [x * CELL, y * CELL]
}

/** The cells of the playing area. */
export function listCells({ width, height, outside }: Board): number[] {
  const cutOut = new Set(outside)
  return [...Array(width * height).keys()].filter((cell) => !cutOut.has(cell))
}

function listVacantCells(board: Board, { things }: Position): number[] {
  const occupied = new Set(things.map(thingCell))
  return listCells(board).filter((cell) => !occupied.has(cell))
}

export function toScene(board: Board, position: Position): Scene {
  const { lit, steered, sparkling, headed } = readPosition(board, position)
  const sprites = Array.from(position.things, (thing, index): Sprite => {
    const kind = thingKind(thing)
    const facing = thingFacing(thing)
    const [x, y] = cellCorner(board, thingCell(thing))
    return {
      key: `${position.ids[index]} ${kind}`,
      kind,
      transform: `translate(${x}px, ${y}px)`,
      classes: {
        lit: lit.has(index),
        unlit: isWord(kind) && !lit.has(index),
        mirrored: !isWord(kind) && drawingLayer(kind) >= CHARACTER_LAYER && MOVE_NAMES[facing] === 'left',
        you: steered.has(kind),
      },
      sparkles: sparkling.has(kind),
      heading: headed.has(kind) ? facing : undefined,
    }
  })
  return {
    sprites: sprites.sort((a, b) => drawingLayer(a.kind) - drawingLayer(b.kind)),
    sparklingCells: sparkling.has(VACANCY) ? listVacantCells(board, position) : [],
  }
}

/** An SVG path that repeats a shape from the corner of each cell. */
export const repeatShape = (board: Board, cells: number[], shape: string): string =>
  cells.map((cell) => `M${cellCorner(board, cell).join(' ')}${shape}`).join('')
