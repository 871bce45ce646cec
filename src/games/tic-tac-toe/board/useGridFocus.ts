import { shallowRef, type Ref } from 'vue'
import type { Layout } from '#machines/tic-tac-toe/rules/types.ts'

interface GridFocus {
  /** The one square that Tab stops at. */
  tabStop: Ref<number>
  moveFocus: (event: KeyboardEvent) => void
}

/** Moves the focus around a board with the arrow keys, Home and End, starting from its centre. */
export function useGridFocus({ width, height }: Layout, focusSquare: (square: number) => void): GridFocus {
  const tabStop = shallowRef(width * Math.floor(height / 2) + Math.floor(width / 2))

  function moveFocus(event: KeyboardEvent): void {
    const x = tabStop.value % width
    const y = Math.floor(tabStop.value / width)
    const [toX, toY] =
      {
        ArrowLeft: [x - 1, y],
        ArrowRight: [x + 1, y],
        ArrowUp: [x, y - 1],
        ArrowDown: [x, y + 1],
        Home: [0, y],
        End: [width - 1, y],
      }[event.key] ?? []
    if (toX === undefined || toY === undefined || event.altKey) return
    event.preventDefault()
    if (toX >= 0 && toX < width && toY >= 0 && toY < height) focusSquare(toY * width + toX)
  }

  return { tabStop, moveFocus }
}
