import { hash } from '#machines/core/hash.ts'
import { fold } from '#machines/core/letters.ts'
import { seededRandom, shuffled } from '#machines/core/random.ts'
import type { WordLevel } from '#machines/core/words.ts'

/*
 * The sky is one sheet that slides down, ruled into rows and lanes. Each word has a cell to itself, so
 * words can neither overlap nor leave the screen.
 */
export const LANES = 3
/** A word lands when it has fallen this many rows. */
export const ROWS = 12
export const LIVES = 5

/** After the steady fall comes the downpour: the sky fills with words that never land. */
export const STEADY_MS = 60_000
export const ROUND_MS = 72_000

/** Rows a second at the start, and the share of rows that hold a word. */
const PACES: Record<WordLevel, { speed: number; density: number }> = {
  easy: { speed: 0.8, density: 0.42 },
  medium: { speed: 1, density: 0.45 },
  hard: { speed: 1.2, density: 0.45 },
}

/** The sky's speed grows by this share between the start and the downpour. */
const SPEED_UP = 0.7

export interface Drop {
  word: string
  row: number
  lane: number
  /** Where it sits in its lane, from 0 (left) to 1. */
  shift: number
}

export interface Sky {
  level: WordLevel
  /** Every word of the round, lowest first. */
  drops: readonly Drop[]
  /** The indices of the words that have been typed. */
  popped: readonly number[]
  elapsed: number
  /** The language of the words. */
  language: string
  /** Whether that language's own letters, such as ñ, must be typed as they are. */
  isStrict: boolean
}

/** The form in which the words and the typed text are compared. */
export const spell = ({ language, isStrict }: Sky, text: string): string =>
  fold(text, isStrict ? language : undefined)

const steadyFall = (level: WordLevel, ms: number): number =>
  (PACES[level].speed * ms * (1 + (SPEED_UP * ms) / (2 * STEADY_MS))) / 1000

/** How many rows the sky has fallen. */
export function rowsFallen({ level, elapsed }: Pick<Sky, 'level' | 'elapsed'>): number {
  const downpour = Math.max(0, elapsed - STEADY_MS) / (ROUND_MS - STEADY_MS)
  return steadyFall(level, Math.min(elapsed, STEADY_MS)) + (ROWS - 0.1) * (1 - (1 - downpour) ** 2)
}

export function planDrops(seed: string, level: WordLevel, pool: readonly string[]): Drop[] {
  const random = seededRandom(hash(seed))
  const { density } = PACES[level]
  const downpourRow = steadyFall(level, STEADY_MS)
  const drops: Drop[] = []
  let bag: string[] = []
  for (let row = 0; row < downpourRow + ROWS - 1; row++) {
    const count = row >= downpourRow ? LANES : Math.floor(row * density) - Math.floor((row - 1) * density)
    for (const lane of shuffled([0, 1, 2], random).slice(0, count)) {
      if (bag.length === 0) bag = shuffled(pool, random)
      drops.push({ word: bag.pop() ?? '', row, lane, shift: random() })
    }
  }
  return drops
}

export interface FallingWord extends Drop {
  /** Its place among the round's drops. */
  index: number
}

/** The words in the air, lowest first. */
export function fallingWords(sky: Sky): FallingWord[] {
  const fall = rowsFallen(sky)
  return sky.drops.flatMap((drop, index) =>
    drop.row <= fall && fall < drop.row + ROWS && !sky.popped.includes(index) ? { ...drop, index } : [],
  )
}

export function livesLeft(sky: Sky): number {
  const fall = rowsFallen(sky)
  return Math.max(
    0,
    LIVES - sky.drops.filter(({ row }, index) => fall >= row + ROWS && !sky.popped.includes(index)).length,
  )
}

/** The word that the player is typing: one that the text completes, or else the lowest that it begins. */
export function findTarget(sky: Sky, typed: string): FallingWord | undefined {
  const text = spell(sky, typed)
  const begun = text === '' ? [] : fallingWords(sky).filter(({ word }) => spell(sky, word).startsWith(text))
  return begun.find(({ word }) => spell(sky, word) === text) ?? begun[0]
}

/** The lowest word that the text spells in full. */
export function findWhole(sky: Sky, typed: string): FallingWord | undefined {
  const target = findTarget(sky, typed)
  return target && spell(sky, target.word) === spell(sky, typed) ? target : undefined
}

export function beginsLongerWord(sky: Sky, typed: string): boolean {
  const text = spell(sky, typed)
  return fallingWords(sky).some(({ word }) => spell(sky, word) !== text && spell(sky, word).startsWith(text))
}

const STEP_MS = 10

/** The time after a tick. A lost round stops at the same instant, however long the ticks are. */
export function elapsedAfter(sky: Sky, ms: number): number {
  const end = Math.min(ROUND_MS, sky.elapsed + ms)
  if (livesLeft({ ...sky, elapsed: end }) > 0) return end
  let elapsed = STEP_MS * Math.floor(sky.elapsed / STEP_MS)
  while (livesLeft({ ...sky, elapsed }) > 0) elapsed += STEP_MS
  return elapsed
}
