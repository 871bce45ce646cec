/** Marked code finds the registry under the global symbol of this name, so it needs no import. */
export const REGISTRY = 'crosshatch-visualizer.places'

/** The script that a place is in. Its text is encoded as a part of a URL is. */
export type Origin = [file: string, firstLine: number, encodedText: string]
export type Span = [start: number, end: number]
/** A property or a spread in a literal. */
export type Entry = [key: string, ...Span, isReference: boolean] | '...'

/** Where something is written. The offsets count the characters of the script. */
export interface Place {
  origin: Origin
  start: number
  end: number
  /** Whether this is a property whose value is only a name. */
  isReference?: boolean
}

export const isObject = (value: unknown): value is object =>
  typeof value === 'function' || (typeof value === 'object' && value !== null)

/** Remembers where objects were written, without changing them or keeping them alive. */
export class Registry {
  readonly objects = new WeakMap<object, Place>()
  readonly declarations = new WeakMap<object, Place>()
  /** These are found by the object that has the property, and then by its key. */
  readonly properties = new WeakMap<object, Map<string, Place>>()
  /** These are found by the property's value, for `provide()` copies implementations into objects of its own. */
  readonly values = new WeakMap<object, Map<string, Place>>()
  /** The last literal that had an object as a property's value. */
  readonly owners = new WeakMap<object, object>()
  /** What has been spread into each literal that is still being made. */
  readonly #spreads = new Map<string, unknown[]>()

  spread([file]: Origin, value: unknown, literal: number): void {
    const site = `${file} ${literal}`
    this.#spreads.set(site, [...(this.#spreads.get(site) ?? []), value])
  }

  literal(origin: Origin, object: object, literal: number, [start, end]: Span, entries: Entry[]): void {
    const waiting = this.#spreads.get(`${origin[0]} ${literal}`) ?? []
    const spreads = waiting.splice(waiting.length - entries.filter((entry) => entry === '...').length)
    const places = new Map<string, Place>()
    for (const entry of entries) {
      if (entry === '...') {
        this.#copyPlaces(spreads.shift(), places)
        continue
      }
      places.set(entry[0], { origin, start: entry[1], end: entry[2], isReference: entry[3] })
    }
    for (const [key, place] of places) {
      // Reading the property itself could run a getter.
      const value: unknown = Object.getOwnPropertyDescriptor(object, key)?.value
      if (!isObject(value)) continue
      this.values.set(value, new Map(this.values.get(value)).set(key, place))
      this.owners.set(value, object)
    }
    this.objects.set(object, { origin, start, end })
    this.properties.set(object, places)
  }

  declared(origin: Origin, value: unknown, start: number, end: number): void {
    if (isObject(value) && !this.declarations.has(value)) this.declarations.set(value, { origin, start, end })
  }

  #copyPlaces(source: unknown, places: Map<string, Place>): void {
    if (!isObject(source)) return
    for (const key of places.keys()) if (Object.hasOwn(source, key)) places.delete(key)
    for (const [key, place] of this.properties.get(source) ?? []) places.set(key, place)
  }
}

/** Starts to note the places of the marked code that runs from now on. Every call gives the same registry. */
export function notePlaces(): Registry {
  const shared = globalThis as Record<symbol, Registry | undefined>
  return (shared[Symbol.for(REGISTRY)] ??= new Registry())
}
