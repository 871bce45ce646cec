import type { Box, Layout, Point, Route } from '../chart/layoutSource.ts'
import { grow, holds, overlap, stretchesOf } from './boxes.ts'
import { DOT_SIZE, startId, type Graph, type Node } from './graph.ts'
import { sizeOfHeader } from './rows.ts'

/** A step sideways that is no wider than this looks like a mistake, and is straightened. */
const JOG = 4

/** Takes a jog out of the beginning of a line, by moving its first point along the border that it is on. */
function withoutFirstJog(points: Point[]): Point[] {
  const [first, second, third, ...rest] = points
  if (!first || !second || !third || rest.length === 0) return points
  const [dx, dy] = [third[0] - second[0], third[1] - second[1]]
  return Math.hypot(dx, dy) <= JOG ? [[first[0] + dx, first[1] + dy], ...rest] : points
}

export const straighten = (points: Point[]): Point[] =>
  withoutFirstJog(withoutFirstJog(points).toReversed()).toReversed()

const linesOf = ({ routes }: Layout): Box[] =>
  Object.values(routes).flatMap(({ points }) => stretchesOf(points))

function headerOf({ state, rows }: Node, [x, y]: Box): Box {
  const { width, height } = sizeOfHeader(state, rows)
  return [x, y, width - 4, height]
}

/** The states whose name or details an arrow runs through. */
export function struckNodes({ nodes }: Graph, layout: Layout): Node[] {
  const lines = linesOf(layout)
  return nodes.filter((node, index) => {
    const box = layout.states[index]
    const header = box && headerOf(node, box)
    return header && lines.some((line) => overlap(line, header))
  })
}

const REACH = 22

/** The places for the dot that points at an initial state, best first. */
function startsAround([x, y, width, height]: Box): Route[] {
  const middle = y + Math.min(height / 2, 15)
  const start = ([tipX, tipY]: Point, [dx, dy]: Point): Route => {
    const dot: Point = [tipX + dx * REACH, tipY + dy * REACH]
    return {
      points: [dot, [tipX, tipY]],
      label: [dot[0] - DOT_SIZE / 2, dot[1] - DOT_SIZE / 2, DOT_SIZE, DOT_SIZE],
    }
  }
  return [
    start([x, middle], [-1, 0]),
    ...[Math.round(width / 2), 14, width - 14].map((along) => start([x + along, y], [0, -1])),
    start([x + width, middle], [1, 0]),
    start([x + 14, y + height], [0, 1]),
  ]
}

/** Adds each initial dot where there happens to be room, and returns the states in which there is none. */
export function addStarts({ nodes }: Graph, layout: Layout): Node[] {
  const boxOf = (node: Node): Box => layout.states[nodes.indexOf(node)] ?? [0, 0, 0, 0]
  const drawn = [
    ...linesOf(layout),
    ...Object.values(layout.routes).flatMap(({ label }) => (label ? [label] : [])),
  ]
  const crowded: Node[] = []
  for (const node of nodes) {
    const initial = node.children.find(({ state }) => state.path === node.state.initial)
    if (!initial || layout.routes[startId(node)]) continue
    const taken = [
      ...drawn,
      headerOf(node, boxOf(node)),
      ...node.children.filter((child) => child !== initial).map(boxOf),
    ]
    const start = startsAround(boxOf(initial)).find(({ points }) =>
      stretchesOf(points).every(
        (line) => holds(boxOf(node), grow(line, 7)) && !taken.some((box) => overlap(box, grow(line, 9))),
      ),
    )
    if (start) layout.routes[startId(node)] = start
    else crowded.push(node)
  }
  return crowded
}
