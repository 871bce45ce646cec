import { placeOf } from './commentary.ts'
import { readPosition, formatRule, type Position } from './engine/position.ts'
import { inRows, groupByCell } from './rules/map.ts'
import {
  thingCell,
  thingFacing,
  isWord,
  thingKind,
  drawingLayer,
  kindName,
  getNoun,
  type Board,
} from './rules/things.ts'

const ARROWS = '>v<^'
const OUTSIDE = '%'
const STACKED = '+'

/** Joins items into lines, never breaking one. */
export function flow(items: readonly string[], columns: number, gap = '   '): string[] {
  const lines: string[] = []
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`
    if (lines.length > 0 && joined.length <= columns) lines[lines.length - 1] = joined
    else lines.push(item)
  }
  return lines
}

/** How many columns the map takes with this many letters of each word. */
export const columnsFor = ({ width }: Board, letters: number): number => width * (letters + 1) + 3

/** A position as lines of text: its map, its rules and a legend, with where in the map YOU is. */
export function positionText(
  board: Board,
  position: Position,
  { letters, columns, isSpaced }: { letters: number; columns: number; isSpaced: boolean },
): { map: string[]; rules: string[]; legend: string[]; focus: [column: number, line: number] } {
  const { rules, headed, steered } = readPosition(board, position)
  const glyphOf = (kind: number): string =>
    isWord(kind) ? kindName(kind).slice(0, letters) : getNoun(kind).glyph
  const centred = (text: string): string => (' '.repeat((letters - text.length) / 2) + text).padEnd(letters)

  const outside = new Set(board.outside)
  const stacks = groupByCell(board, position.things)
  const marks = new Set<string>()
  const cells = stacks.map((stack, cell) => {
    const top = stack.toSorted((a, b) => drawingLayer(thingKind(a)) - drawingLayer(thingKind(b))).at(-1)
    if (outside.has(cell)) return `${OUTSIDE.repeat(letters)} `
    if (top === undefined) return `${centred('.')} `
    const isHeaded = headed.has(thingKind(top))
    if (isHeaded) marks.add(`${ARROWS} the way it faces`)
    return (
      centred(glyphOf(thingKind(top))) +
      (isHeaded ? ARROWS.charAt(thingFacing(top)) : stack.length > 1 ? STACKED : ' ')
    )
  })
  const edge = `+${'-'.repeat(columnsFor(board, letters) - 2)}+`
  const rows = inRows(cells, board.width).map((row) => `| ${row.join('')}|`)
  const gap = `|${' '.repeat(edge.length - 2)}|`

  const kinds = [...new Set(Array.from(position.things, thingKind))].sort((a, b) => a - b)
  const piles = stacks
    .filter((stack) => stack.length > 1)
    .map((stack) => {
      const names = [...new Set(stack.map((thing) => kindName(thingKind(thing))))].join(STACKED)
      return `${names} in ${placeOf(board, thingCell(stack[0] ?? 0))}`
    })
  const legend = [
    ...kinds
      .filter((kind) => glyphOf(kind) !== kindName(kind))
      .map((kind) => `${glyphOf(kind)} ${kindName(kind)}`),
    '. vacant',
    ...(outside.size > 0 ? [`${OUTSIDE.repeat(3)} no way through`] : []),
    ...marks,
    ...piles.slice(0, 4),
    ...(piles.length > 4 ? [`${STACKED} more stacks`] : []),
  ]
  const you = thingCell(position.things.find((thing) => steered.has(thingKind(thing))) ?? 0)
  return {
    focus: [2 + (you % board.width) * (letters + 1), 1 + Math.floor(you / board.width) * (isSpaced ? 2 : 1)],
    map: [edge, ...rows.flatMap((row, y) => (isSpaced && y > 0 ? [gap, row] : row)), edge],
    rules: flow(['Rules:', ...(rules.length > 0 ? rules.map(formatRule) : ['none'])], columns),
    legend: flow(['Legend:', ...legend], columns),
  }
}
