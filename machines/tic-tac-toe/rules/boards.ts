import { gridRules } from './grid.ts'
import type { Rules } from './types.ts'

export const classic = gridRules('classic', { width: 3, height: 3, length: 3 })

/** Throws for a board that does not exist. */
export function rulesOf(board: string): Rules {
  if (board === classic.id) return classic
  throw new RangeError(`There is no board called "${board}".`)
}
