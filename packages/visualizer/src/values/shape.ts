import { t } from '../text/values.ts'
import { readField } from './reflect.ts'

/** How a value is shown, compared and saved. What is inside it is read only when it is asked for. */
export interface Shape {
  /** A `list` and `fields` are shown by their contents. A `summary` is shown by its label, though it may be opened. */
  kind: 'list' | 'fields' | 'summary' | 'error'
  /** The name of its class, or all of a summary. A plain object or array has none. */
  label: string
  size: number
  nameAt: (index: number) => string
  valueAt: (index: number) => unknown
  /** Whether it may hold more than can be read, so that two which look alike may differ. */
  isOpaque: boolean
  /** The elements of a typed array, which can be compared quickly. */
  numbers?: ArrayLike<number | bigint>
}

/** Takes the place of a value that a recording cannot bring back as itself. */
export class StandIn {
  readonly #shape: Shape

  constructor(shape: Shape) {
    this.#shape = shape
  }

  static shapeOf(standIn: StandIn): Shape {
    return standIn.#shape
  }
}

export const listShape = (label: string, size: number, valueAt: Shape['valueAt']): Shape => ({
  kind: 'list',
  label,
  size,
  nameAt: String,
  valueAt,
  isOpaque: false,
})

export const summaryShape = (label: string): Shape => ({
  ...listShape(label, 0, () => undefined),
  kind: 'summary',
  isOpaque: true,
})

export const unreadableShape = (): Shape => summaryShape(t('unreadable'))

/** A proxy can throw at any read. */
export function readSafely(holder: object, key: PropertyKey): unknown {
  try {
    return readField(holder, key)
  } catch {
    return new StandIn(unreadableShape())
  }
}

export const fieldsShape = (label: string, holder: object, keys: readonly (string | symbol)[]): Shape => ({
  kind: 'fields',
  label,
  size: keys.length,
  nameAt: (index) => String(keys[index]),
  valueAt: (index) => readSafely(holder, keys[index] ?? ''),
  isOpaque: false,
})

/** A name that comes again, as one may in a query, is numbered. */
export function entriesShape(label: string, entries: Iterable<readonly [string, unknown]>): Shape {
  const counts = new Map<string, number>()
  const named = Array.from(entries, ([name, value]) => {
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return { name: count > 1 ? `${name} (${count})` : name, value }
  })
  return {
    ...listShape(label, named.length, (index) => named[index]?.value),
    kind: 'fields',
    nameAt: (index) => named[index]?.name ?? '',
  }
}

/** A value that is not an object, as it is written in code. */
export function formatPrimitive(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'bigint') return `${value}n`
  return Object.is(value, -0) ? '-0' : String(value)
}
