import { describePlace } from '../text/describe/game.ts'
import { t } from '../text/game.ts'
import { readPosition, type Position } from '#machines/rulebound/engine/position.ts'
import { groupByCell, inRows } from '#machines/rulebound/rules/map.ts'
import {
  drawingLayer,
  getNoun,
  isWord,
  kindName,
  locateCell,
  thingCell,
  thingFacing,
  thingKind,
  type Board,
  type Thing,
} from '#machines/rulebound/rules/things.ts'
import { countMapColumns, type TextLayout } from './textLayout.ts'

const ARROWS = '>v<^'
const VACANT = '.'
const OUTSIDE = '%'
const STACKED = '+'
/** How many stacks the legend spells out. */
const MOST_STACKS = 4

const toGlyph = (kind: number, letters: number): string =>
  isWord(kind) ? kindName(kind).slice(0, letters) : getNoun(kind).glyph

const findTop = (stack: Thing[]): Thing | undefined =>
  stack.toSorted((a, b) => drawingLayer(thingKind(a)) - drawingLayer(thingKind(b))).at(-1)

/** The lines of the map, in a frame. Each cell is a glyph, followed by a mark for a facing or a stack. */
export function writeMap(board: Board, position: Position, { letters, isSpaced }: TextLayout): string[] {
  const { headed } = readPosition(board, position)
  const outside = new Set(board.outside)
  const centre = (text: string): string => (' '.repeat((letters - text.length) / 2) + text).padEnd(letters)

  const cells = groupByCell(board, position.things).map((stack, cell) => {
    const top = findTop(stack)
    if (outside.has(cell)) return `${OUTSIDE.repeat(letters)} `
    if (top === undefined) return `${centre(VACANT)} `
    const glyph = centre(toGlyph(thingKind(top), letters))
    if (headed.has(thingKind(top))) return glyph + ARROWS.charAt(thingFacing(top))
    return glyph + (stack.length > 1 ? STACKED : ' ')
  })
  const inner = countMapColumns(board, letters) - 2
  const edge = `+${'-'.repeat(inner)}+`
  const gap = `|${' '.repeat(inner)}|`
  const rows = inRows(cells, board.width).map((row) => `| ${row.join('')}|`)
  return [edge, ...rows.flatMap((row, y) => (isSpaced && y > 0 ? [gap, row] : row)), edge]
}

function describeStack(board: Board, stack: Thing[]): string {
  const names = [...new Set(stack.map(thingKind))].map(kindName).join(STACKED)
  return t('text.stack', { names, place: describePlace(board, thingCell(stack[0] ?? 0)) })
}

/** The legend's entries, which explain only what the map now shows. */
export function writeLegend(board: Board, position: Position, { letters }: TextLayout): string[] {
  const { headed } = readPosition(board, position)
  const cells = groupByCell(board, position.things)
  const stacks = cells.filter((stack) => stack.length > 1)
  const showsArrow = cells.map(findTop).some((top) => top !== undefined && headed.has(thingKind(top)))

  const entries = [...new Set(position.things.map(thingKind))]
    .sort((a, b) => a - b)
    .filter((kind) => toGlyph(kind, letters) !== kindName(kind))
    .map((kind) => `${toGlyph(kind, letters)} ${kindName(kind)}`)
  entries.push(t('text.vacant', { symbol: VACANT }))
  if (board.outside.length > 0) entries.push(t('text.outside', { symbol: OUTSIDE.repeat(3) }))
  if (showsArrow) entries.push(t('text.facing', { symbol: ARROWS }))
  entries.push(...stacks.slice(0, MOST_STACKS).map((stack) => describeStack(board, stack)))
  if (stacks.length > MOST_STACKS) entries.push(t('text.moreStacks', { symbol: STACKED }))
  return entries
}

/** Where in the written map the first thing that is YOU stands. */
export function locateYou(
  board: Board,
  position: Position,
  { letters, isSpaced }: TextLayout,
): { column: number; line: number } {
  const { steered } = readPosition(board, position)
  const you = position.things.find((thing) => steered.has(thingKind(thing)))
  const { x, y } = locateCell(board, thingCell(you ?? 0))
  return { column: 2 + x * (letters + 1), line: 1 + y * (isSpaced ? 2 : 1) }
}
