import { countBits } from '../bits.ts'

/*
 * What a stone would make along one line. The names are Gomoku's, and hold for any line length: a four
 * is one stone short of winning, and an open four can be completed in two places.
 */
export const DEAD = 0
export const ONE = 1
export const OPEN_ONE = 2
export const TWO = 3
export const OPEN_TWO = 4
export const THREE = 5
export const OPEN_THREE = 6
export const FOUR = 7
export const OPEN_FOUR = 8
export const FIVE = 9

/** `own` has a bit for each of the side's stones on the line, and `blocked` for each square it cannot have. */
export function patternAt(own: number, blocked: number, place: number, length: number): number {
  own |= 1 << place
  let fewest = Infinity
  let gaps = 0
  let windows = 0
  for (let start = Math.max(0, place - length + 1); start <= place && start + length <= 31; start++) {
    const window = ((1 << length) - 1) << start
    if (window & blocked) continue
    const missing = countBits(window & ~own)
    if (missing < fewest) [fewest, gaps, windows] = [missing, 0, 0]
    if (missing === fewest) [gaps, windows] = [gaps | (window & ~own), windows + 1]
  }
  if (fewest === Infinity) return DEAD
  if (fewest === 0) return FIVE
  if (fewest === 1) return countBits(gaps) > 1 ? OPEN_FOUR : FOUR
  if (fewest > 3) return (length > 5 ? length - fewest > 1 : windows > 1) ? OPEN_ONE : ONE
  const open = fewest === 2 ? OPEN_THREE : OPEN_TWO
  for (; gaps !== 0; gaps &= gaps - 1) {
    if (patternAt(own | (gaps & -gaps), blocked, place, length) === open + 2) return open
  }
  return open - 1
}

/* What a stone would make along all four lines together, from harmless to winning. */
export const QUIET = 0
export const MAKES_THREE = 1
export const MAKES_TWO_THREES = 2
export const MAKES_FOUR = 3
export const MAKES_FOUR_AND_THREE = 4
export const MAKES_OPEN_FOUR = 5
export const MAKES_FIVE = 6
export const THREAT_KINDS = 7

function classifyThreat(best: number, second: number): number {
  if (best === FIVE) return MAKES_FIVE
  if (best === OPEN_FOUR || second === FOUR) return MAKES_OPEN_FOUR
  if (best === FOUR) return second === OPEN_THREE ? MAKES_FOUR_AND_THREE : MAKES_FOUR
  if (best === OPEN_THREE) return second === OPEN_THREE ? MAKES_TWO_THREES : MAKES_THREE
  return QUIET
}

const PATTERN_URGENCY = [0, 1, 2, 4, 11, 13, 34, 30, 400, 2000]
const THREAT_URGENCY = [0, 0, 120, 0, 200, 400, 0]

/** How many different pairs of patterns there are. */
export const PAIRS = 55

/* A square's code holds its four patterns, four bits each. These tables are indexed by it. */
export const THREAT = new Uint8Array(1 << 16)
/** For ordering moves. */
export const URGENCY = new Uint16Array(1 << 16)
/** The square's best two patterns, which is what the evaluation weighs. */
export const PAIR = new Uint8Array(1 << 16)

for (let digits = 0; digits < 10_000; digits++) {
  const patterns = [1, 10, 100, 1000].map((unit) => Math.floor(digits / unit) % 10)
  const code = patterns.reduce((packed, pattern) => (packed << 4) | pattern)
  const [best = 0, second = 0] = patterns.sort((a, b) => b - a)
  THREAT[code] = classifyThreat(best, second)
  PAIR[code] = (best * (best + 1)) / 2 + second
  URGENCY[code] = patterns.reduce(
    (sum, pattern) => sum + PATTERN_URGENCY[pattern]!,
    THREAT_URGENCY[THREAT[code]]!,
  )
}
