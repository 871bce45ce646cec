import {
  listDetails,
  triggerLabel,
  type ChartCall,
  type ChartPart,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'
import { nameWidth, shorten, textWidth } from './text.ts'

export const ROW_HEIGHT = 16
export const TITLE_HEIGHT = 30
export const PADDING = 10
/** The room for a sign beside a state's name. */
export const SIGN_WIDTH = 20
export const WORD_GAP = 4
const COMMA_WIDTH = 6

/** A piece of text that stands for one part of a chart. */
export interface Word {
  part: ChartPart
  /** The part's whole name. The text may be shorter, and has the signs of the notation around it. */
  name: string
  text: string
  width: number
  transition?: ChartTransition
}

export type Row = Word[]

export interface Size {
  width: number
  height: number
}

function word(part: ChartPart, name: string, before = '', after = ''): Word {
  const text = before + shorten(name) + after
  return { part, name, text, width: textWidth(text) }
}

export const rowWidth = (row: Row): number =>
  row.reduce((sum, { width }) => sum + width + WORD_GAP, -WORD_GAP)

export const sizeOfRows = (rows: Row[]): Size => ({
  width: Math.max(0, ...rows.map(rowWidth)),
  height: rows.length * ROW_HEIGHT,
})

/** Beyond this width a guard goes under its event, which keeps a chart narrow. */
const WRAP_AT = 124
/** The width of a label that several transitions share. */
const SHARED_WIDTH = 335
/** An overview runs more transitions than this together, like a sentence. */
const LONGEST_COLUMN = 3

export function transitionRows(transition: ChartTransition, hasDetails: boolean, wrapAt = WRAP_AT): Row[] {
  const { id, guard, actions } = transition
  const head = [word({ kind: 'transition', id }, triggerLabel(transition))]
  if (guard) head.push(word({ kind: 'guard', id: guard.id }, guard.name, '[', ']'))
  const rows = rowWidth(head) > wrapAt ? head.map((each) => [each]) : [head]
  for (const action of hasDetails ? callRows(actions, 'action', '/ ') : []) {
    const last = rows.at(-1) ?? []
    if (actions.length === 1 && rowWidth([...last, ...action]) <= wrapAt) last.push(...action)
    else rows.push(action)
  }
  return rows.map((row) => row.map((each) => ({ ...each, transition })))
}

function runTogether(rows: Row[]): Row[] {
  const joined: Row[] = []
  for (const row of rows) {
    const last = joined.at(-1)
    if (last && rowWidth([...last, ...row]) + COMMA_WIDTH <= SHARED_WIDTH) {
      const end = last.pop()
      if (end) last.push({ ...end, text: `${end.text},`, width: end.width + COMMA_WIDTH }, ...row)
    } else joined.push([...row])
  }
  return joined
}

/** In a shared label a guard stays beside its event, so that it is clear which one it belongs to. */
export function labelRows(transitions: ChartTransition[], hasDetails: boolean): Row[] {
  const wrapAt = transitions.length > 1 ? SHARED_WIDTH : WRAP_AT
  const rows = transitions.flatMap((transition) => transitionRows(transition, hasDetails, wrapAt))
  return !hasDetails && transitions.length > LONGEST_COLUMN ? runTogether(rows) : rows
}

const callRows = (calls: ChartCall[], kind: ChartPart['kind'], keyword: string): Row[] =>
  calls.map(({ id, name }) => [word({ kind, id }, name, keyword)])

/** What a state does by itself. The keywords are XState's own. */
export const callRowsOf = (state: ChartState): Row[] =>
  listDetails(state).map(({ part, name, keyword }) => [word(part, name, keyword)])

/** What the details write inside a state. */
export const detailRows = (state: ChartState): Row[] => [
  ...callRowsOf(state),
  ...state.transitions
    .filter(({ targets }) => targets.length === 0)
    .flatMap((transition) => transitionRows(transition, true, SHARED_WIDTH)),
]

export const canFold = ({ path, children }: ChartState): boolean => path !== '' && children.length > 0

export const hasSign = ({ type }: ChartState): boolean => type === 'parallel' || type === 'history'

/** The room for a state's name, its signs and the rows under them. */
export function sizeOfHeader(state: ChartState, rows: Row[]): Size {
  const signs = Number(canFold(state)) + Number(hasSign(state))
  const { width, height } = sizeOfRows(rows)
  return {
    width: Math.max(nameWidth(shorten(state.name)) + signs * SIGN_WIDTH, width, 24) + 2 * PADDING,
    height: TITLE_HEIGHT + (height && height + 8),
  }
}
