import { shortLabel, listTransitions, type ChartState, type ChartTransition } from './chart.ts'

export type Box = [x: number, y: number, width: number, height: number]

/** Coordinates only, worked out at build time. Every word comes from the running machine. */
export interface Layout {
  /** By state path. */
  states: Record<string, Box>
  /** By arrow id: its corners as x, y, x, y…, its label's place, and its tag's. */
  arrows: Record<string, { points: number[]; label?: Box; tag?: Box }>
}

export const TITLE_SIZE = 18
export const TITLE_HEIGHT = 28
export const TEXT_SIZE = 14
export const LINE_HEIGHT = 15
export const PADDING = 9

export interface Line {
  text: string
  transition?: ChartTransition
}

/** Transitions between the same two states share an arrow. */
export interface Arrow {
  id: string
  source: string
  target: string
  lines: Line[]
}

/** Beyond this many characters a guard goes under its event, which keeps a chart narrow. */
const WRAP_AT = 18

function linesOf(transition: ChartTransition): Line[] {
  const label = shortLabel(transition)
  const wraps = transition.guard && label.length > WRAP_AT
  return (wraps ? [transition.trigger, `[${transition.guard}]`] : [label]).map((text) => ({
    text,
    transition,
  }))
}

export function arrowsOf(root: ChartState): Arrow[] {
  const arrows = new Map<string, Arrow>()
  for (const transition of listTransitions(root)) {
    for (const target of transition.targets) {
      const id = `${transition.source}>${target}`
      const arrow = arrows.get(id) ?? { id, source: transition.source, target, lines: [] }
      arrow.lines.push(...linesOf(transition))
      arrows.set(id, arrow)
    }
  }
  return [...arrows.values()]
}

export const isWithin = (path: string, ancestor: string): boolean =>
  ancestor === '' || `${path}.`.startsWith(`${ancestor}.`)

/** An arrow from a parent to a state inside it starts at a tag, which reads better than one from the border. */
export const ANY_STATE = 'any state'

export const isFromAnywhere = ({ source, target }: Arrow): boolean =>
  source !== target && isWithin(target, source)

/** The id of the arrow from a state's initial marker. */
export const startOf = (state: ChartState): string => `${state.path}*`

/** What is written inside a state: its notes, and the transitions that stay in it. */
export const innerLinesOf = ({ notes, transitions }: ChartState): Line[] => [
  ...notes.map((text) => ({ text })),
  ...transitions
    .filter(({ targets }) => targets.length === 0)
    .map((transition) => ({ text: shortLabel(transition), transition })),
]

/** A generous guess, as the build has no fonts and a downloaded chart may be shown in any. */
export function textWidth(text: string, size: number): number {
  let ems = 0
  for (const letter of text)
    ems += /[ijlrtfI ,.[\]/]/.test(letter)
      ? 0.36
      : /[mwMW]/.test(letter)
        ? 0.88
        : /[A-Z]/.test(letter)
          ? 0.68
          : 0.57
  return Math.ceil(ems * size)
}
