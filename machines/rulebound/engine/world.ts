import {
  thingCell,
  thingFacing,
  thingKind,
  KINDS,
  MAX_THINGS,
  makeThing,
  FIRST_WORD,
  type Board,
} from '../rules/things.ts'
import { PUSHABLE, VACANCY } from './lexicon.ts'

/** No cell, or no thing. */
export const NONE = -1

/** A position that a turn can change in place. Here a thing is an index into the arrays. */
export class World {
  readonly width: number
  readonly height: number
  /** The cell beside each cell, at `4 * cell + facing`. */
  readonly beside: Int16Array
  readonly inside: readonly number[]
  /** Whether the word EMPTY is on the map. If not, vacant cells need no attention. */
  readonly namesVacancy: boolean

  /** Includes the things destroyed since `load`, whose cell is `NONE`. */
  count = 0
  readonly kind: Uint8Array
  readonly cell: Int16Array
  readonly facing: Uint8Array
  /** Each cell's things, as a linked list. */
  readonly first: Int16Array
  readonly next: Int16Array

  /** The rules as they were last read: the properties of each kind, and the nouns that it turns into. */
  readonly properties = new Int32Array(KINDS).fill(PUSHABLE, FIRST_WORD)
  readonly becomes = new Int32Array(FIRST_WORD)
  /** Every property that some rule gives. */
  givenProperties = 0
  hasTransforms = false
  haveWordsChanged = true

  /** The round of movement in which each thing last moved, and the latest round. */
  readonly movedIn: Float64Array
  round = 0

  constructor({ width, height, outside, things }: Board) {
    this.width = width
    this.height = height
    const cells = width * height
    const gaps = new Set(outside)
    this.inside = Array.from({ length: cells }, (_, cell) => cell).filter((cell) => !gaps.has(cell))
    this.beside = Int16Array.from({ length: 4 * cells }, (_, index) => {
      const x = ((index >> 2) % width) + [1, 0, -1, 0][index & 3]!
      const y = Math.floor((index >> 2) / width) + [0, 1, 0, -1][index & 3]!
      return x < 0 || y < 0 || x >= width || y >= height || gaps.has(y * width + x) ? NONE : y * width + x
    })
    this.namesVacancy = things.some((thing) => thingKind(thing) === FIRST_WORD + VACANCY)

    // During a turn the arrays hold the old things, as many new ones, and an EMPTY for each cell.
    const room = 2 * MAX_THINGS + cells
    this.kind = new Uint8Array(room)
    this.cell = new Int16Array(room)
    this.facing = new Uint8Array(room)
    this.next = new Int16Array(room)
    this.movedIn = new Float64Array(room)
    this.first = new Int16Array(cells)
  }

  load(things: ArrayLike<number>, start = 0, length = things.length): void {
    this.first.fill(NONE)
    this.count = 0
    for (let index = start; index < start + length; index++) {
      const thing = things[index]!
      this.add(thingKind(thing), thingCell(thing), thingFacing(thing))
    }
    this.haveWordsChanged = true
  }

  /** Writes the things that are left, and returns how many there are. */
  save(into: Uint32Array, start = 0): number {
    let end = start
    for (let thing = 0; thing < this.count; thing++) {
      const cell = this.cell[thing]!
      if (cell !== NONE) into[end++] = makeThing(this.kind[thing]!, cell, this.facing[thing])
    }
    return end - start
  }

  getProperties(thing: number): number {
    return this.properties[this.kind[thing]!]!
  }

  add(kind: number, cell: number, facing: number): void {
    const thing = this.count++
    this.kind[thing] = kind
    this.facing[thing] = facing
    this.link(thing, cell)
  }

  move(thing: number, facing: number): void {
    const to = this.beside[4 * this.cell[thing]! + facing]!
    this.remove(thing)
    this.link(thing, to)
    this.facing[thing] = facing
    this.movedIn[thing] = this.round
  }

  remove(thing: number): void {
    const { first, next } = this
    const cell = this.cell[thing]!
    if (cell === NONE) return
    let before = first[cell]!
    if (before === thing) first[cell] = next[thing]!
    else {
      while (next[before] !== thing) before = next[before]!
      next[before] = next[thing]!
    }
    this.cell[thing] = NONE
    if (this.kind[thing]! >= FIRST_WORD) this.haveWordsChanged = true
  }

  private link(thing: number, cell: number): void {
    this.cell[thing] = cell
    this.next[thing] = this.first[cell]!
    this.first[cell] = thing
  }
}
