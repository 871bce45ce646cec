import { getBoard, withOwnId, type Level } from './rules/level.ts'
import { formatMap } from './rules/map.ts'
import {
  thingCell,
  thingFacing,
  thingKind,
  MAX_SIDE,
  MAX_THINGS,
  makeThing,
  type Board,
} from './rules/things.ts'

export const NAME_LENGTH = 40

/** The id of the editor's level while it is being tested. */
export const DRAFT_TEST_ID = 'trial'

export const BLANK_LEVEL: Level = {
  id: '',
  name: 'My level',
  map: ['B12...F13', '.........', '.........', '..b...f..', '.........', '.........', '.........'],
}

/** A kind of thing to place, or a tool. */
export type Brush = number | 'erase' | 'turn' | 'cut'

export type Change =
  | { type: 'paint'; cell: number; brush: Brush; stacks?: boolean; continuesStroke?: boolean }
  | { type: 'resize'; width: number; height: number }
  | { type: 'rename'; name: string }
  | { type: 'replace'; level: Level }
  | { type: 'undo' | 'redo' }

type Drawing = Pick<Level, 'map' | 'solution'>

/** The level in the editor, with what undo and redo would bring back. */
export interface Desk {
  draft: Level
  past: readonly Drawing[]
  future: readonly Drawing[]
  /** Whether the stroke under way has made its undo step yet. */
  isMidStroke?: boolean
}

const UNDO_STEPS = 200

function paint(board: Board, cell: number, brush: Brush, stacks = false): Board {
  const here = board.things.filter((thing) => thingCell(thing) === cell)
  const elsewhere = board.things.filter((thing) => thingCell(thing) !== cell)
  const outside = board.outside.filter((other) => other !== cell)
  if (brush === 'erase') return { ...board, outside, things: elsewhere }
  if (brush === 'cut') return { ...board, outside: [...outside, cell], things: elsewhere }
  if (brush === 'turn') {
    const turned = here.map((thing) => makeThing(thingKind(thing), cell, (thingFacing(thing) + 1) % 4))
    return { ...board, things: [...elsewhere, ...turned] }
  }
  const kept = stacks ? here.filter((thing) => thingKind(thing) !== brush) : []
  const things = [...elsewhere, ...kept, makeThing(brush, cell)]
  return things.length > MAX_THINGS ? board : { ...board, outside, things }
}

const clampSide = (length: number): number => Math.min(MAX_SIDE, Math.max(1, Math.round(length) || 1))

function resize(board: Board, width: number, height: number): Board {
  const moved = (cell: number): number[] => {
    const [x, y] = [cell % board.width, Math.floor(cell / board.width)]
    return x < width && y < height ? [y * width + x] : []
  }
  const things = board.things.flatMap((thing) =>
    moved(thingCell(thing)).map((cell) => makeThing(thingKind(thing), cell, thingFacing(thing))),
  )
  return { width, height, outside: board.outside.flatMap(moved), things }
}

/** Whether the draft is a map that is stored nowhere else. */
export const isUnkept = ({ draft }: Desk): boolean =>
  ![draft.id, withOwnId(BLANK_LEVEL).id].includes(withOwnId(draft).id)

export const fitToKeep = ({ draft }: Desk): Level =>
  withOwnId({ ...draft, name: draft.name.trim() || BLANK_LEVEL.name })

export function applyChange(desk: Desk, change: Change): Desk {
  const { draft, past, future } = desk
  const now = { map: draft.map, solution: draft.solution }
  function redraw(board: Board, continuesStroke = false): Desk {
    const map = formatMap(board)
    const isMidStroke = continuesStroke && desk.isMidStroke
    if (map.join() === formatMap(getBoard(draft)).join()) return { ...desk, isMidStroke }
    return {
      draft: { ...draft, map, solution: undefined },
      past: isMidStroke ? past : [...past, now].slice(-UNDO_STEPS),
      future: [],
      isMidStroke: true,
    }
  }
  const [earlier, later] = [past.at(-1), future[0]]

  switch (change.type) {
    case 'paint':
      return redraw(paint(getBoard(draft), change.cell, change.brush, change.stacks), change.continuesStroke)
    case 'resize':
      return redraw(resize(getBoard(draft), clampSide(change.width), clampSide(change.height)))
    case 'rename':
      return { ...desk, draft: { ...draft, name: change.name } }
    case 'replace':
      return { draft: change.level, past: [], future: [] }
    case 'undo':
      return earlier
        ? { draft: { ...draft, ...earlier }, past: past.slice(0, -1), future: [now, ...future] }
        : desk
    case 'redo':
      return later ? { draft: { ...draft, ...later }, past: [...past, now], future: future.slice(1) } : desk
  }
}
