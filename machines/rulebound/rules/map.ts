import { RuleboundError } from './errors.ts'
import {
  thingCell,
  thingFacing,
  isWord,
  thingKind,
  MAX_SIDE,
  MAX_THINGS,
  PLACEABLE,
  makeThing,
  getWord,
  type Board,
  type Thing,
} from './things.ts'

const OUTSIDE = '_'
const FACINGS = '>!<^'

const mapSymbol = (kind: number): string =>
  isWord(kind) ? getWord(kind).symbol : getWord(kind).symbol.toLowerCase()

const KIND_BY_SYMBOL = new Map(PLACEABLE.map((kind) => [mapSymbol(kind), kind]))

/** The things in a cell, which have no cell number yet. It is null outside the playing area. */
type Cell = Thing[] | null

function parseRow(text: string, row: number): Cell[] {
  const cells: Cell[] = []
  let isInStack = false
  let place = 0
  for (const character of text) {
    place++
    const kind = KIND_BY_SYMBOL.get(character)
    const last = cells.at(-1)
    if (kind !== undefined && isInStack) last?.push(makeThing(kind, 0))
    else if (kind !== undefined) cells.push([makeThing(kind, 0)])
    else if (FACINGS.includes(character) && last?.length)
      last.push(makeThing(thingKind(last.pop() ?? 0), 0, FACINGS.indexOf(character)))
    else if (character === ']' && isInStack) isInStack = false
    else if (!isInStack && `[. ${OUTSIDE}`.includes(character)) {
      cells.push(character === OUTSIDE ? null : [])
      isInStack = character === '['
    } else {
      const code = `[]. ${OUTSIDE}${FACINGS}`.includes(character) ? 'misplacedCharacter' : 'unknownCharacter'
      throw new RuleboundError({ code, row, place, character })
    }
  }
  if (isInStack) throw new RuleboundError({ code: 'unclosedStack', row, place })
  return cells
}

const rimCells = <T>(grid: T[][]): (T | undefined)[] =>
  grid.flatMap((row, y) => (y === 0 || y === grid.length - 1 ? row : [row[0], row.at(-1)]))

/** Leaves off a frame of `_`, which is how the Keke AI Competition writes the edge. */
const removeFrame = (grid: Cell[][]): Cell[][] =>
  rimCells(grid).every((cell) => cell === null) ? grid.slice(1, -1).map((row) => row.slice(1, -1)) : grid

/** Reads the rows of a map, or throws a `RuleboundError` that says what is wrong and where. */
export function parseMap(rows: readonly string[]): Board {
  const written = rows.map((row, index) => parseRow(row, index + 1))
  const expected = written[0]?.length ?? 0
  for (const [index, { length }] of written.entries())
    if (length !== expected)
      throw new RuleboundError({ code: 'unevenRow', row: index + 1, cells: length, expected })

  const grid = removeFrame(written)
  const [width, height] = [grid[0]?.length ?? 0, grid.length]
  if (width === 0) throw new RuleboundError({ code: 'emptyMap' })
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw new RuleboundError({ code: 'mapTooLarge', width, height, limit: MAX_SIDE })

  const cells = grid.flat()
  const things = cells.flatMap((stack, cell) => (stack ?? []).map((thing) => thing | cell))
  if (things.length > MAX_THINGS)
    throw new RuleboundError({ code: 'tooManyThings', count: things.length, limit: MAX_THINGS })
  return { width, height, outside: cells.flatMap((stack, cell) => (stack ? [] : cell)), things }
}

/** The things in each cell. */
export function groupByCell({ width, height }: Board, things: Iterable<Thing>): Thing[][] {
  const stacks = Array.from({ length: width * height }, (): Thing[] => [])
  for (const thing of things) stacks[thingCell(thing)]?.push(thing)
  return stacks
}

export function inRows<T>(cells: readonly T[], width: number): T[][] {
  return Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width))
}

export function formatMap(board: Board): string[] {
  const outside = new Set(board.outside)
  const cells = groupByCell(board, board.things).map((stack, cell) => {
    const text = stack
      .map((thing) => mapSymbol(thingKind(thing)) + (thingFacing(thing) ? FACINGS[thingFacing(thing)] : ''))
      .join('')
    return stack.length > 1 ? `[${text}]` : text || (outside.has(cell) ? OUTSIDE : '.')
  })
  const grid = inRows(cells, board.width)
  if (rimCells(grid).some((cell) => cell !== OUTSIDE)) return grid.map((row) => row.join(''))
  // The whole rim is cut out. Reading would take it for a frame and remove it, so add a frame to lose.
  const edge = OUTSIDE.repeat(board.width + 2)
  return [edge, ...grid.map((row) => OUTSIDE + row.join('') + OUTSIDE), edge]
}
