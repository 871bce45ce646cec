import { childAt, isMasked, isWithheld, translate, type Located } from '../values/located.ts'
import { Getter, isInstance, isObject } from '../values/reflect.ts'
import { MASKED } from '../values/secrets.ts'
import { formatPrimitive, type Shape } from '../values/shape.ts'
import { shapeOf } from '../values/shapeOf.ts'
import { MOST_CHILDREN, type SavedRun, type SavedValue } from './format.ts'
import type { Scrubber } from './scrubber.ts'
import { Table } from './table.ts'

const DEEPEST = 40
const MOST_NUMBERS = 1000
/** How many objects are read for one context or event, and for the whole recording. */
const MOST_OBJECTS = { each: 100_000, all: 1_000_000 }

/** A run ends where its contents say so, and not at a fixed length, so a row that is put in front changes one run. */
const endsRun = (value: number, length: number): boolean =>
  length >= 256 || (length >= 8 && Math.imul(value + 1, 0x9e3779b1) >>> 26 === 0)

/** Puts values in a table in which equal parts are shared. Masked fields never enter it. */
export class ValueWriter {
  readonly values = new Table<SavedValue>()
  readonly runs = new Table<SavedRun>()
  readonly #written = new Map<unknown, number>()
  readonly #serials = new Table<unknown>()
  readonly #ancestors = new Set<unknown>()
  readonly #left = { ...MOST_OBJECTS }

  constructor(private readonly scrubber: Scrubber) {}

  write(located: Located): number {
    this.#left.each = MOST_OBJECTS.each
    return this.#write(located)
  }

  #serialOf(value: unknown): number {
    return this.#serials.add(value, isInstance(value, Getter) ? value.get : (value ?? null))
  }

  /** Saves a few words in place of a value. */
  #note(label: string, value: unknown): number {
    return this.values.add({ kind: 'summary', label, runs: [], serial: this.#serialOf(value) })
  }

  #write(located: Located): number {
    const { value, guide } = located
    const isSecret = isMasked(located)
    const label = isSecret ? MASKED : this.#labelFromHost(located)
    if (label !== undefined) {
      this.scrubber.learn(value, isSecret)
      return this.#note(label, value)
    }
    if (!isObject(value) && typeof value !== 'function') return this.#writePrimitive(value)
    // What a guide makes of a value depends on its place, so then the same object must be read again.
    const canRemember = !guide.translate && !guide.isSecret
    const known = canRemember ? this.#written.get(value) : undefined
    if (known !== undefined) return known
    if (this.#ancestors.has(value)) return this.#note('(circular reference)', value)
    const shape = shapeOf(value)
    const isTooMuch = this.#left.each-- <= 0 || this.#left.all-- <= 0
    if (!shape || isTooMuch) return this.#note('(not saved: too much data)', value)
    if (this.#ancestors.size >= DEEPEST) return this.#note('(not saved: too deep)', value)
    this.#ancestors.add(value)
    const index = this.#writeShape(located, shape, canRemember)
    this.#ancestors.delete(value)
    if (canRemember) this.#written.set(value, index)
    return index
  }

  #labelFromHost(located: Located): string | undefined {
    if (located.value === undefined) return undefined
    return isWithheld(located) ? '(not saved: hidden by the app)' : translate(located)
  }

  #writePrimitive(value: unknown): number {
    if (value === undefined) return this.values.add({ kind: 'undefined' })
    if (typeof value === 'symbol') return this.#note(String(value), value)
    if (typeof value === 'bigint') return this.values.add({ kind: 'bigint', text: String(value) })
    if (typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0)))
      return this.values.add({ kind: 'number', text: formatPrimitive(value) })
    return this.values.add(value as SavedValue, typeof value === 'string' ? `"${value}` : value)
  }

  #writeShape(located: Located, shape: Shape, canRemember: boolean): number {
    const { kind, label, size } = shape
    const isList = kind === 'list'
    const most = shape.numbers ? MOST_NUMBERS : MOST_CHILDREN
    const runs: number[] = []
    let [names, values]: [string[], number[]] = [[], []]
    const endRun = (): void => {
      if (values.length > 0) runs.push(this.runs.add(isList ? { values } : { names, values }))
      ;[names, values] = [[], []]
    }
    for (let index = 0; index < Math.min(size, most); index++) {
      const known = canRemember && isList ? this.#written.get(shape.valueAt(index)) : undefined
      const child = known ?? this.#write(childAt(located, shape, index))
      if (!isList) names.push(shape.nameAt(index))
      if (endsRun(child, values.push(child))) endRun()
    }
    if (size > most) {
      names.push('…')
      values.push(this.#note(`(not saved: ${size - most} more)`, located.value))
    }
    endRun()
    const serial = shape.isOpaque ? this.#serialOf(located.value) : undefined
    return this.values.add({ kind, label, runs, serial })
  }
}
