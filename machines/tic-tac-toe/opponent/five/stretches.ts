import { DIRECTIONS, type Grid } from '#machines/tic-tac-toe/rules/grid.ts'
import { patternOf, REACH } from './patterns.ts'

/*
 * A stretch is what lies within reach of a square along one line. Each half of it has up to four squares before the
 * wall, and is numbered in base three: 0 for a free square, 1 for the first side's stone and 2 for the second's.
 * Shorter halves come first. A stone therefore only adds to the number of each stretch that it lies in.
 */
const firstHalfOfLength = (length: number): number => (3 ** length - 1) / 2
const HALVES = firstHalfOfLength(REACH + 1)
export const STRETCHES = HALVES * HALVES

/** The bits of a half that hold this side's stones or the wall. `way` is -1 for the half behind and 1 for that ahead. */
function bitsOfHalf(half: number, side: number, way: number): number {
  let length = REACH
  while (half < firstHalfOfLength(length)) length--
  let digits = half - firstHalfOfLength(length)
  let bits = 0
  for (let distance = 1; distance <= REACH; distance++, digits = Math.floor(digits / 3))
    if (distance > length || digits % 3 === side + 1) bits |= 1 << (REACH + way * distance)
  return bits
}

/** By `2 * stretch + side`: a bit for each of that side's stones. A wall counts as a stone of both sides. */
export const STONES = new Uint16Array(2 * STRETCHES)
for (let side = 0; side < 2; side++) {
  const ahead = Array.from({ length: HALVES }, (_, half) => bitsOfHalf(half, side, 1))
  for (let half = 0; half < HALVES; half++) {
    const behind = bitsOfHalf(half, side, -1)
    ahead.forEach((bits, other) => (STONES[2 * (HALVES * half + other) + side] = behind | bits))
  }
}

/** By `2 * stretch + side`: what that side's stone in the middle would make. */
export const PATTERN = Uint8Array.from(STONES, (own, index) =>
  patternOf(own & ~STONES[index ^ 1]!, STONES[index ^ 1]!),
)

/** Whether a stretch has no stone in it. */
export const isBare = (stretch: number): boolean => STONES[2 * stretch] === STONES[2 * stretch + 1]

/** A link is a place, which is `4 * square + direction`, and what a stone of the first side adds to its stretch. */
const PLACE_BITS = 11
export const placeOf = (link: number): number => link & ((1 << PLACE_BITS) - 1)
export const amountOf = (link: number): number => link >> PLACE_BITS

/** How the stretches of a board lie. */
export interface Layout {
  /** By place, the stretch on the empty board. */
  empty: Uint16Array
  /** The stretches that a square lies in are `links[starts[square]]` up to `links[starts[square + 1]]`. */
  links: Int32Array
  starts: Int32Array
}

export function layOut({ width, height }: Grid): Layout {
  const empty = new Uint16Array(4 * width * height)
  const links: number[] = []
  const starts = [0]
  for (let square = 0; square < width * height; square++) {
    DIRECTIONS.forEach(([dx, dy], direction) => {
      for (const way of [-1, 1]) {
        let length = 0
        for (; length < REACH; length++) {
          const x = (square % width) + way * (length + 1) * dx
          const y = Math.floor(square / width) + way * (length + 1) * dy
          if (x < 0 || x >= width || y < 0 || y >= height) break
          // A square ahead has this one in the half behind it.
          const amount = 3 ** length * (way > 0 ? HALVES : 1)
          links.push((amount << PLACE_BITS) | (4 * (y * width + x) + direction))
        }
        empty[4 * square + direction]! += firstHalfOfLength(length) * (way > 0 ? 1 : HALVES)
      }
    })
    starts.push(links.length)
  }
  return { empty, links: Int32Array.from(links), starts: Int32Array.from(starts) }
}

/** Adds a stone to the stretches that it lies in. `digit` is one more than its side, and negative to remove it. */
export function addStone(
  stretches: Uint16Array,
  { links, starts }: Layout,
  square: number,
  digit: number,
): void {
  for (let at = starts[square]!, end = starts[square + 1]!; at < end; at++) {
    const link = links[at]!
    stretches[placeOf(link)]! += Math.imul(digit, amountOf(link))
  }
}
