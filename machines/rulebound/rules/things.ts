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
export const MOVE_NAMES = ['right', 'down', 'left', 'up', 'wait'] as const
export const WAIT = 4

export type MoveName = (typeof MOVE_NAMES)[number]

export const isMove = (move: string): boolean => move.length === 1 && MOVES.includes(move)
export const moveLetter = (name: MoveName): string => MOVES.charAt(MOVE_NAMES.indexOf(name))
export const moveName = (letter: string): MoveName | undefined => MOVE_NAMES[MOVES.indexOf(letter)]

export const makeThing = (kind: number, cell: number, facing = 0): Thing =>
  (kind << 14) | (facing << 12) | cell
export const thingKind = (thing: Thing): number => thing >>> 14
export const thingFacing = (thing: Thing): number => (thing >>> 12) & 3
export const thingCell = (thing: Thing): number => thing & 4095

export const isWord = (kind: number): boolean => kind >= FIRST_WORD

export function getWord(kind: number): Word {
  const word = WORDS[kind % FIRST_WORD]
  if (!word) throw new RangeError(`There is no kind ${kind}.`)
  return word
}

export function getNoun(kind: number): Noun {
  const word = getWord(kind)
  if (word.role !== 'noun') throw new RangeError(`${word.name} is not a noun.`)
  return word
}

/** `wall` for the object, and `WALL` for the word. */
export const kindName = (kind: number): string =>
  isWord(kind) ? getWord(kind).name : getWord(kind).name.toLowerCase()

/** Where things share a cell, the highest layer is on top. Words cover every object but Pip. */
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

export const hasCell = ({ width, height }: Board, cell: number): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < width * height

/** A cell's column and row, from 0. */
export const locateCell = ({ width }: Board, cell: number): { x: number; y: number } => ({
  x: cell % width,
  y: Math.floor(cell / width),
})
