import { getBoard, withOwnId, type Level } from './rules/level.ts'
import { formatMap } from './rules/map.ts'
import {
  locateCell,
  thingCell,
  thingFacing,
  thingKind,
  MAX_SIDE,
  MAX_THINGS,
  makeThing,
  type Board,
} from './rules/things.ts'
import { WORDS } from './rules/words.ts'

export const NAME_LENGTH = 40

/** The id of the editor's level while it is being tested. */
export const DRAFT_TEST_ID = 'trial'

export const BLANK_LEVEL: Level = {
  id: '',
  name: 'My level',
  map: ['B12...F13', '.........', '.........', '..b...f..', '.........', '.........', '.........'],
}

export const hasSameMap = (a: Level, b: Level): boolean => a.map.join() === b.map.join()

/** Whether a draft is a new level that has been neither drawn on nor named. */
export const isBlank = (draft: Level): boolean =>
  draft.id === BLANK_LEVEL.id && draft.name === BLANK_LEVEL.name && hasSameMap(draft, BLANK_LEVEL)

/** A number is a kind of thing to place. */
export type Brush = number | 'erase' | 'turn' | 'cut'

export interface Tool {
  brush: Brush
  /** Whether a thing is painted on top of what the cell holds, rather than in its place. */
  stacks: boolean
}

export const FIRST_TOOL: Tool = { brush: WORDS.findIndex(({ name }) => name === 'WALL'), stacks: false }
export const ERASER: Tool = { brush: 'erase', stacks: false }

/** The part of the draft that undo and redo change. */
type Drawing = Pick<Level, 'map' | 'solution'>

export interface Editor {
  draft: Level
  past: readonly Drawing[]
  future: readonly Drawing[]
  /** Whether the latest stroke has changed the map yet. Its later cells then join the same undo step. */
  strokeHasUndoStep?: boolean
}

const UNDO_STEPS = 200

function paintBoard(board: Board, cell: number, { brush, stacks }: Tool): Board {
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

function resizeBoard(board: Board, width: number, height: number): Board {
  const moved = (cell: number): number[] => {
    const { x, y } = locateCell(board, cell)
    return x < width && y < height ? [y * width + x] : []
  }
  const things = board.things.flatMap((thing) =>
    moved(thingCell(thing)).map((cell) => makeThing(thingKind(thing), cell, thingFacing(thing))),
  )
  return { width, height, outside: board.outside.flatMap(moved), things }
}

const toDrawing = ({ map, solution }: Level): Drawing => ({ map, solution })

/** Gives the draft a new map, which its old solution may not fit. */
function redraw(editor: Editor, board: Board, continuesStroke = false): Editor {
  const { draft, past } = editor
  const map = formatMap(board)
  const strokeHasUndoStep = continuesStroke && editor.strokeHasUndoStep
  if (map.join() === formatMap(getBoard(draft)).join()) return { ...editor, strokeHasUndoStep }
  return {
    draft: { ...draft, map, solution: undefined },
    past: strokeHasUndoStep ? past : [...past, toDrawing(draft)].slice(-UNDO_STEPS),
    future: [],
    strokeHasUndoStep: true,
  }
}

export const openInEditor = (draft: Level): Editor => ({ draft, past: [], future: [] })

/** Takes up the draft as another tab has left it. If the map is another, this tab's undo steps no longer lead to it. */
export const followDraft = (editor: Editor, draft: Level): Editor =>
  hasSameMap(editor.draft, draft) ? { ...editor, draft } : openInEditor(draft)

export const paint = (editor: Editor, cell: number, tool: Tool, continuesStroke?: boolean): Editor =>
  redraw(editor, paintBoard(getBoard(editor.draft), cell, tool), continuesStroke)

export const resize = (editor: Editor, width: number, height: number): Editor =>
  redraw(editor, resizeBoard(getBoard(editor.draft), clampSide(width), clampSide(height)))

/** Changes fields of the draft without making an undo step. */
export const updateDraft = (editor: Editor, fields: Partial<Level>): Editor => ({
  ...editor,
  draft: { ...editor.draft, ...fields },
})

export const undoEdit = ({ draft, past, future }: Editor): Editor => ({
  draft: { ...draft, ...past.at(-1) },
  past: past.slice(0, -1),
  future: [toDrawing(draft), ...future],
})

export const redoEdit = ({ draft, past, future }: Editor): Editor => ({
  draft: { ...draft, ...future[0] },
  past: [...past, toDrawing(draft)],
  future: future.slice(1),
})

/** A draft as one of the player's own levels, with an id and a name that is not blank. */
export const toKeptLevel = (draft: Level): Level =>
  withOwnId({ ...draft, name: draft.name.trim() || BLANK_LEVEL.name })
