import { WORDS, type Noun, type Word } from './words.ts'

/**
 * A thing is one number: its kind, the way it faces, and its cell. An object's kind is its noun's place in the table
 * of words, and a word's kind is its own place plus `FIRST_WORD`.
 */
export type Thing = number

export const FIRST_WORD = 64
export const KINDS = 2 * FIRST_WORD

export const MAX_SIDE = 64
export const MAX_THINGS = 10_000

/** The moves as a solution writes them. The first four are also the ways to face, and `s` waits. */
export const MOVES = 'rdlus'
export const WAIT = 4
export const MOVE_NAMES = ['right', 'down', 'left', 'up', 'wait'] as const

export const makeThing = (kind: number, cell: number, facing = 0): Thing =>
  (kind << 14) | (facing << 12) | cell
export const thingKind = (thing: Thing): number => thing >>> 14
export const thingFacing = (thing: Thing): number => (thing >>> 12) & 3
export const thingCell = (thing: Thing): number => thing & 4095

export const isWord = (kind: number): boolean => kind >= FIRST_WORD
export const getWord = (kind: number): Word => WORDS[kind % FIRST_WORD] as Word
export const getNoun = (kind: number): Noun => getWord(kind) as Noun

/** `wall` for the object, and `WALL` for the word. */
export const kindName = (kind: number): string =>
  isWord(kind) ? getWord(kind).name : getWord(kind).name.toLowerCase()

export const drawingLayer = (kind: number): number => (isWord(kind) ? 4.5 : getNoun(kind).layer)

/** Every kind that a map can hold: the objects, then the words. */
export const PLACEABLE: readonly number[] = [
  ...WORDS.flatMap((word, index) => (word.role === 'noun' && !word.isVacancy ? index : [])),
  ...WORDS.map((_, index) => FIRST_WORD + index),
]

/** A level before the first move. Cells are numbered in reading order. */
export interface Board {
  width: number
  height: number
  /** Cells that are not part of the playing area. */
  outside: readonly number[]
  things: readonly Thing[]
}
