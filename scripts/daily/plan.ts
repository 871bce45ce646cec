export const FAMILIES = ['grid', 'gomoku', 'ultimate'] as const

export type Family = (typeof FAMILIES)[number]

/** The most positions that one call of the proof may visit. A count, unlike a time, is the same on any computer. */
export const BUDGET = 40_000

interface FamilyPlan {
  /** All are square, so that they can be turned. */
  boards: readonly string[]
  /** The fewest and the most marks on the board. The most is what a phone shows clearly. */
  marks: readonly [number, number]
  /** The length of the win, from Monday to Sunday. */
  lengths: readonly number[]
}

export const FAMILY_PLANS: Record<Family, FamilyPlan> = {
  grid: { boards: ['5x5x4', '6x6x4', '7x7x5', '8x8x5'], marks: [6, 28], lengths: [2, 3, 3, 4, 4, 5, 5] },
  // On Gomoku, a win in two is too plain, and a win in six takes too long to prove.
  gomoku: { boards: ['gomoku'], marks: [10, 44], lengths: [3, 3, 3, 4, 4, 5, 5] },
  ultimate: { boards: ['ultimate'], marks: [20, 54], lengths: [2, 3, 3, 4, 4, 5, 6] },
}

export interface DayPlan {
  family: Family
  winIn: number
  /** Whether the move that looks best with no search must fail. */
  isHidden: boolean
}

/** From Monday to Sunday. */
const HIDDEN = [false, false, true, false, true, false, true]

/** What a puzzle must be like, from its place among all the puzzles. Each weekday has each family in turn. */
export function planFor(index: number): DayPlan {
  const family = FAMILIES[index % FAMILIES.length] ?? 'grid'
  const weekday = index % 7
  return {
    family,
    winIn: FAMILY_PLANS[family].lengths[weekday] ?? 0,
    isHidden: HIDDEN[weekday] ?? false,
  }
}
