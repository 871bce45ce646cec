import type { Box, Point } from '../chart/layoutSource.ts'

/** Boxes that only touch, give or take the rounding, do not overlap. */
export const overlap = ([x, y, width, height]: Box, [x2, y2, width2, height2]: Box): boolean =>
  x + width > x2 + 1 && x2 + width2 > x + 1 && y + height > y2 + 1 && y2 + height2 > y + 1

/** The smallest box that holds all of some others. */
export function around(boxes: Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const [x, y, width, height] of boxes) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x + width)
    bottom = Math.max(bottom, y + height)
  }
  return [left, top, right - left, bottom - top]
}

/** The straight stretches of an arrow, as boxes without thickness. */
export const stretchesOf = (points: Point[]): Box[] =>
  points.slice(1).map((end, index) =>
    around([
      [...(points[index] ?? end), 0, 0],
      [...end, 0, 0],
    ]),
  )

export const grow = ([x, y, width, height]: Box, by: number): Box => [
  x - by,
  y - by,
  width + 2 * by,
  height + 2 * by,
]

export const holds = ([x, y, width, height]: Box, [x2, y2, width2, height2]: Box): boolean =>
  x2 >= x - 1 && y2 >= y - 1 && x2 + width2 <= x + width + 1 && y2 + height2 <= y + height + 1
