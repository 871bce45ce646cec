import { computed, shallowRef, type Ref } from 'vue'
import type { Board } from '#machines/rulebound/rules/things.ts'

interface Point {
  x: number
  y: number
}

const clamp = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value))

/** The cells of a straight line, without the one that it starts from. */
function traceLine(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  return Array.from({ length: steps }, (_, index) => ({
    x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / steps),
  }))
}

/** The editor's chosen cell, which stays on the map when the map shrinks. */
export function useCursor(board: () => Board): {
  cell: Readonly<Ref<number>>
  moveBy: (x: number, y: number) => void
  /** Returns the cells that it passed through on the way, or undefined if the point is off the map. */
  moveTo: (point: Point) => number[] | undefined
} {
  const wanted = shallowRef<Point>({ x: 0, y: 0 })
  const keepOnMap = ({ x, y }: Point): Point => ({ x: clamp(x, board().width), y: clamp(y, board().height) })
  const toCell = ({ x, y }: Point): number => y * board().width + x
  const point = computed(() => keepOnMap(wanted.value))
  return {
    cell: computed(() => toCell(point.value)),
    moveBy(x, y) {
      wanted.value = { x: point.value.x + x, y: point.value.y + y }
    },
    moveTo(target) {
      const nearest = keepOnMap(target)
      if (nearest.x !== target.x || nearest.y !== target.y) return undefined
      const passed = traceLine(point.value, target).map(toCell)
      wanted.value = target
      return passed
    },
  }
}
