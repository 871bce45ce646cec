import { WORDS, type Noun, type Word } from './words.ts'

/**
 * A thing is one number: its kind, the way it faces, and its cell. An object's kind is its noun's place in the table
 * of words, and a word's kind is its own place plus `WRITTEN`.
 */
export type Thing = number

export const WRITTEN = 64
export const KINDS = 2 * WRITTEN

export const MAX_SIDE = 64
export const MAX_THINGS = 10_000

/** The moves as a solution writes them. The first four are also the ways to face, and `s` waits. */
export const MOVES = 'rdlus'
export const WAIT = 4
export const MOVE_NAMES = ['right', 'down', 'left', 'up', 'wait'] as const

export const thingOf = (kind: number, cell: number, facing = 0): Thing => (kind << 14) | (facing << 12) | cell
export const kindOf = (thing: Thing): number => thing >>> 14
export const facingOf = (thing: Thing): number => (thing >>> 12) & 3
export const cellOf = (thing: Thing): number => thing & 4095

export const isWritten = (kind: number): boolean => kind >= WRITTEN
export const wordOf = (kind: number): Word => WORDS[kind % WRITTEN] as Word
export const nounOf = (kind: number): Noun => wordOf(kind) as Noun

/** `wall` for the object, and `WALL` for the word. */
export const nameOf = (kind: number): string =>
  isWritten(kind) ? wordOf(kind).name : wordOf(kind).name.toLowerCase()

export const layerOf = (kind: number): number => (isWritten(kind) ? 4.5 : nounOf(kind).layer)

/** Every kind that a map can hold: the objects, then the words. */
export const PLACEABLE: readonly number[] = [
  ...WORDS.flatMap((word, index) => (word.role === 'noun' && !word.isVacancy ? index : [])),
  ...WORDS.map((_, index) => WRITTEN + index),
]

/** A level before the first move. Cells are numbered in reading order. */
export interface Board {
  width: number
  height: number
  /** Cells that are not part of the playing area. */
  outside: readonly number[]
  things: readonly Thing[]
}
