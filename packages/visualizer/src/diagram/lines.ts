import type { Point } from '../chart/layoutSource.ts'

const CORNER = 10
const HEAD = 7

const distance = ([x, y]: Point, [x2, y2]: Point): number => Math.hypot(x2 - x, y2 - y)

const write = (point: Point): string => point.map((value) => Math.round(value * 10) / 10).join(' ')

function towards(from: Point, to: Point, reach: number): Point {
  const share = reach / (distance(from, to) || 1)
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/** The paths of an arrow: its line, with rounded corners, and its head. */
export function arrowPaths(route: Point[]): { line: string; head: string } {
  const points = route.filter((point, index) => distance(point, route[index - 1] ?? [NaN, NaN]) !== 0)
  const [beforeTip = [0, 0], tip = beforeTip] = points.slice(-2)
  const [x, y] = towards(tip, beforeTip, HEAD)
  const [dx, dy] = [(x - tip[0]) * 0.55, (y - tip[1]) * 0.55]
  const line = points.map((point, index) => {
    const before = points[index - 1]
    const after = points[index + 1]
    if (!before) return `M${write(point)}`
    if (!after) return `L${write([x, y])}`
    const radius = Math.min(CORNER, distance(point, before) / 2, distance(point, after) / 2)
    return `L${write(towards(point, before, radius))}Q${write(point)} ${write(towards(point, after, radius))}`
  })
  return {
    line: line.join(''),
    head: `M${write(tip)}L${write([x - dy, y + dx])} ${write([x + dy, y - dx])}z`,
  }
}

/** Signs on a 16 by 16 grid, drawn as lines. */
export const SIGNS = {
  folded: 'M6 4l4 4-4 4',
  unfolded: 'M4 6l4 4 4-4',
  parallel: 'M6 3v10M10 3v10',
  shallow: 'M8 .5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M5.5 5v6m5-6v6m-5-3h5',
  deep: 'M8 .5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M4 5v6m4-6v6M4 8h4m3.5-3.5v4M9.8 5.5l3.4 2m0-2-3.4 2',
}
