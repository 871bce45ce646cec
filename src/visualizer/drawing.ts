import { fullLabel, listStates, type ChartState } from './chart.ts'
import {
  ANY_STATE,
  arrowsOf,
  innerLinesOf,
  LINE_HEIGHT,
  PADDING,
  startOf,
  TEXT_SIZE,
  TITLE_HEIGHT,
  TITLE_SIZE,
  type Box,
  type Layout,
  type Line,
} from './geometry.ts'

// Colours are attributes, so that the file looks right in any program; the page's styles override them.
const INK = '#2c2350'
const SOFT = '#5d527c'
const EDGE = '#8d7fd6'
const CORNER = 9

const escape = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)

function tag(name: string, attributes: Record<string, string | number | undefined>, inner = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escape(String(value))}"`,
  )
  return `<${name}${written.join('')}>${inner}</${name}>`
}

const drawLines = (lines: Line[], x: number, top: number): string =>
  lines
    .map(({ text, transition }, row) =>
      tag(
        'text',
        { x, y: top + row * LINE_HEIGHT + 12, 'data-transition': transition?.id },
        escape(text) + (transition ? tag('title', {}, escape(fullLabel(transition))) : ''),
      ),
    )
    .join('')

function drawState(state: ChartState, [x, y, width, height]: Box, isRegion: boolean): string {
  const isLeaf = state.children.length === 0
  const depth = state.path ? state.path.split('.').length : 0
  const fill = isLeaf ? '#fff' : depth % 2 ? '#f1ebff' : '#fffaf1'
  const frame = { x, y, width, height, rx: 11, fill, stroke: EDGE, 'stroke-width': 1.5 }
  const name = state.type === 'parallel' ? `${state.name} (parallel)` : state.name
  return tag(
    'g',
    { class: `state ${isLeaf ? 'leaf' : 'parent'}`, 'data-state-id': state.path || undefined },
    tag('rect', { ...frame, 'stroke-dasharray': isRegion ? '6 4' : undefined }) +
      // A double border marks a final state.
      (state.type === 'final'
        ? tag('rect', { ...frame, x: x + 3, y: y + 3, width: width - 6, height: height - 6, rx: 8 })
        : '') +
      tag(
        'text',
        { class: 'name', x: x + PADDING, y: y + 21, fill: INK, 'font-size': TITLE_SIZE, 'font-weight': 600 },
        escape(name),
      ) +
      drawLines(innerLinesOf(state), x + PADDING, y + TITLE_HEIGHT - 2),
  )
}

const drawTag = ([x, y, width, height]: Box): string =>
  tag('rect', {
    class: 'tag',
    x,
    y,
    width,
    height,
    rx: height / 2,
    fill: 'none',
    stroke: SOFT,
    'stroke-dasharray': '2 3',
  }) + drawLines([{ text: ANY_STATE }], x + width / 2, y + 3)

/** A line with rounded corners, and a head at its end. */
function drawRoute(numbers: number[]): string {
  const points = numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] ?? 0 }))
  let line = ''
  let head = ''
  points.forEach(({ x, y }, index) => {
    const toward = (other = { x, y }, reach = CORNER): [number, number] => {
      const distance = Math.hypot(other.x - x, other.y - y) || 1
      const share = Math.min(reach / distance, reach === CORNER ? 0.5 : 1)
      return [Math.round((other.x - x) * share * 10) / 10, Math.round((other.y - y) * share * 10) / 10]
    }
    const at = ([dx, dy]: [number, number]): string => `${x + dx} ${y + dy}`
    const before = points[index - 1]
    const after = points[index + 1]
    if (!before) line = `M${x} ${y}`
    else if (after) line += `L${at(toward(before))}Q${x} ${y} ${at(toward(after))}`
    else {
      const [dx, dy] = toward(before, 8)
      line += `L${at([dx, dy])}`
      head = `M${x} ${y}L${at([dx - dy / 2, dy + dx / 2])}L${at([dx + dy / 2, dy - dx / 2])}z`
    }
  })
  return (
    tag('path', { class: 'route', d: line, fill: 'none', stroke: SOFT, 'stroke-width': 1.4 }) +
    tag('path', { class: 'head', d: head })
  )
}

/** The chart as an SVG document: the same drawing serves the panel, the download and the README. */
export function drawChart(root: ChartState, layout: Layout): string {
  const states = listStates(root)
  const regions = new Set(states.flatMap(({ type, children }) => (type === 'parallel' ? children : [])))
  const parts = states.map((state) => {
    const box = layout.states[state.path]
    if (!box) throw new Error(`The layout has no place for the state "${state.path}".`)
    return drawState(state, box, regions.has(state))
  })
  for (const state of states) {
    const points = layout.arrows[startOf(state)]?.points
    if (points)
      parts.push(
        tag(
          'g',
          { class: 'start' },
          drawRoute(points) + tag('circle', { cx: points[0], cy: points[1], r: 5.5 }),
        ),
      )
  }
  for (const { id, lines } of arrowsOf(root)) {
    const { points = [], label: [x = 0, y = 0, width = 0] = [], tag: from } = layout.arrows[id] ?? {}
    parts.push(
      tag(
        'g',
        { class: 'arrow', 'text-anchor': 'middle' },
        drawRoute(points) + drawLines(lines, x + width / 2, y) + (from ? drawTag(from) : ''),
      ),
    )
  }
  const [, , width = 0, height = 0] = layout.states[''] ?? []
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `-2 -2 ${width + 4} ${height + 4}`,
    width: width + 4,
    height: height + 4,
    role: 'img',
    'aria-label': `The ${root.name} statechart`,
    fill: SOFT,
    'font-family': 'Fredoka, Helvetica, Arial, sans-serif',
    'font-size': TEXT_SIZE,
  }
  return `${tag('svg', attributes, `\n${parts.join('\n')}\n`)}\n`
}
