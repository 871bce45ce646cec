import { hash } from '#machines/core/hash.ts'
import { pick, seededRandom } from '#machines/core/random.ts'

export const HOLES = [0, 1, 2, 3, 4, 5, 6, 7, 8]
export const ROUND_MS = 30_000
export const STUN_MS = 600

export const DEFAULT_DIFFICULTY = 2

/**
 * For difficulties 1 to 5: the usual time between moles and how long each stays up, in milliseconds.
 * Results are stored under the id, so it must never change.
 */
export const PACES = [
  { id: 'Sleepy', every: 1250, stays: 1900 },
  { id: 'Gentle', every: 950, stays: 1400 },
  { id: 'Lively', every: 720, stays: 1050 },
  { id: 'Quick', every: 540, stays: 820 },
  { id: 'Frantic', every: 400, stays: 640 },
] as const

export const findPace = (difficulty: number): (typeof PACES)[number] => PACES[difficulty - 1] ?? PACES[0]

export interface Mole {
  hole: number
  from: number
  until: number
}

export interface Field {
  /** Every mole of the round, in order of appearance. */
  moles: readonly Mole[]
  /** When each mole that has been hit was hit, by its index. */
  hits: Readonly<Partial<Record<number, number>>>
  elapsed: number
}

const FIRST_MOLE_MS = 700
/** How long a hole stays empty, so that two moles never look like one. */
const REST_MS = 450

/** Plans a whole round. No mole appears so late that the end of the round would cut its time short. */
export function planMoles(seed: string, difficulty: number): Mole[] {
  const random = seededRandom(hash(seed))
  const { every, stays } = findPace(difficulty)
  const moles: Mole[] = []
  for (
    let from = FIRST_MOLE_MS;
    from + stays <= ROUND_MS;
    from += Math.round(every * (0.55 + 0.9 * random()))
  ) {
    const free = HOLES.filter(
      (hole) => !moles.some((mole) => mole.hole === hole && mole.until + REST_MS > from),
    )
    moles.push({ hole: pick(free, random), from, until: from + stays })
  }
  return moles
}

/** The index of the mole that can be hit in this hole now, or -1. */
export const findMole = ({ moles, hits, elapsed }: Field, hole: number): number =>
  moles.findIndex(
    (mole, index) =>
      mole.hole === hole && mole.from <= elapsed && elapsed < mole.until && hits[index] === undefined,
  )

export const isMoleUp = (field: Field, hole: number): boolean => findMole(field, hole) >= 0

/** Whether this is one of the holes, and has no mole that can be hit. */
export const isVacant = (field: Field, hole: number): boolean =>
  HOLES.includes(hole) && !isMoleUp(field, hole)

const DAZED_MS = 380

/** Whether this hole's mole has just been hit and is still seeing stars. */
export const isDazed = ({ moles, hits, elapsed }: Field, hole: number): boolean =>
  moles.some((mole, index) => mole.hole === hole && elapsed < (hits[index] ?? -Infinity) + DAZED_MS)

/** A mole that is still up is not yet a miss. */
export function tallyHits({ moles, hits, elapsed }: Field): { hit: number; seen: number; percent: number } {
  const hit = Object.keys(hits).length
  const seen = moles.filter((mole, index) => hits[index] !== undefined || mole.until <= elapsed).length
  return { hit, seen, percent: seen === 0 ? 0 : Math.round((100 * hit) / seen) }
}
