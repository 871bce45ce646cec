export function countBits(bits: number): number {
  let count = 0
  for (; bits !== 0; bits &= bits - 1) count++
  return count
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits)

/** Swaps the highest of `list[from]` to `list[to - 1]` to the front, and returns it. */
export function takeBest(list: Int32Array, from: number, to: number): number {
  let best = from
  for (let at = from + 1; at < to; at++) if (list[at]! > list[best]!) best = at
  const value = list[best]!
  list[best] = list[from]!
  return (list[from] = value)
}
