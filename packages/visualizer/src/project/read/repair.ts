import type { AnyStateMachine } from 'xstate'
import { dottedPath, listNodes } from '../../chart/model.ts'
import { readSource } from '../../sources/read.ts'
import { isObject, notePlaces } from '../../sources/registry.ts'
import type { BrokenTarget, Location, StandIn } from '../found.ts'
import { findMissing, markerOf, standsFor } from '../run/standIn.ts'
import { describe, type Trial } from '../run/trial.ts'
import { isConfig, outline, targetTester, type Config, type Outline } from './targets.ts'

/** The location is missing if the code was not marked. */
type Unplaced<Found> = Omit<Found, keyof Location> & Partial<Location>

/** Where a value is: its state, and the properties that lead to it, the nearest first. */
interface Site {
  state: Outline
  trail: [holder: object, key: string][]
}

type Mend = (value: unknown, site: Site) => unknown

/** The value of a property that is to be left out. */
const GONE = Symbol('gone')

function locate({ trail }: Site): Partial<Location> {
  const { properties, objects } = notePlaces()
  const place = trail
    .map(([holder, key]) => properties.get(holder)?.get(key) ?? objects.get(holder))
    .find(Boolean)
  if (!place) return {}
  const { file, line } = readSource(place)
  return { file, line }
}

/** A config may be frozen or shared, so a change is made to a copy, which is noted as being written in the same place. */
function copyWith(original: Config, entries: [string, unknown][]): Config {
  const { properties, objects, owners } = notePlaces()
  const copy = Object.fromEntries(entries.filter(([, value]) => value !== GONE))
  const [place, places] = [objects.get(original), properties.get(original)]
  if (place) objects.set(copy, place)
  if (places) properties.set(copy, places)
  for (const value of Object.values(copy)) if (isObject(value)) owners.set(value, copy)
  return copy
}

/** Makes a config that XState accepts out of one with stand-ins or with targets that do not exist, and notes each. */
export class Repair {
  readonly config: unknown
  readonly standIns: Unplaced<StandIn>[] = []
  readonly brokenTargets: Unplaced<BrokenTarget>[] = []
  isVersion4 = false
  /** The state of each stand-in that is more than the name of an event or a delay, and so may hide a way into a state. */
  readonly gaps: string[] = []
  readonly #trial: Trial
  readonly #exists: ReturnType<typeof targetTester>
  readonly #withoutInitial = new Set<string>()

  constructor(trial: Trial, config: unknown) {
    const root = outline(config)
    this.#trial = trial
    this.#exists = targetTester(root)
    this.config = this.#state(config, { state: root, trail: [] })
  }

  /** XState insists on an initial state while it makes a machine, but only looks for it later. */
  finish(machine: AnyStateMachine): void {
    for (const node of listNodes(machine.root))
      if (this.#withoutInitial.has(dottedPath(node.path))) Reflect.deleteProperty(node.config, 'initial')
  }

  /** Notes a value if it is a stand-in, or a text that was made from one. */
  #note(value: unknown, site: Site, isName = false): boolean {
    const missing = findMissing(this.#trial, value)
    if (missing && !isName) this.gaps.push(dottedPath(site.state.path))
    if (missing)
      this.standIns.push({ ...locate(site), what: describe(missing), state: dottedPath(site.state.path) })
    return missing !== undefined
  }

  #noteBroken(target: string, site: Site): void {
    this.brokenTargets.push({ ...locate(site), target, state: dottedPath(site.state.path) })
  }

  /** Mends each property of an object. A stand-in that was spread into it has left its marker as a key. */
  #object(value: unknown, site: Site, choose: (key: string) => Mend | undefined): unknown {
    if (standsFor(value)) return this.#note(value, site) && {}
    if (!isConfig(value)) return value
    const entries = Object.entries(value).map(([key, inner]): [string, unknown] => {
      const at: Site = { ...site, trail: [[value, key], ...site.trail] }
      const missing = standsFor(inner)
      const isSpread = missing !== undefined && markerOf(missing) === key
      if (this.#note(key, at, !isSpread) && isSpread) return [key, GONE]
      const mend = choose(key)
      return [key, mend ? mend(inner, at) : inner]
    })
    return entries.every(([key, inner]) => Object.is(value[key], inner)) ? value : copyWith(value, entries)
  }

  #list(value: unknown, mend: (item: unknown) => unknown): unknown {
    if (!Array.isArray(value)) return mend(value)
    const items = value.filter((item, index) => !standsFor(item) || value.indexOf(item) === index).map(mend)
    const isSame = items.length === value.length && items.every((item, index) => item === value[index])
    return isSame ? value : items.filter((item) => item !== GONE)
  }

  readonly #text: Mend = (value) => this.#list(value, (item) => (standsFor(item) ? String(item) : item))

  /** A guard, an action or an actor that is missing is no part of the structure. It is shown by its marker. */
  readonly #reference: Mend = (value, site) =>
    this.#list(value, (item) =>
      isConfig(item) && standsFor(item.type) ? { ...item, type: String(item.type) } : this.#text(item, site),
    )

  readonly #kind: Mend = (value, site) => (this.#note(value, site) ? GONE : value)

  readonly #target: Mend = (value, site) => {
    const mended = this.#list(value, (item) => {
      const isMissing = this.#note(item, site)
      const target = isMissing ? String(item) : item
      if (typeof target !== 'string' || target === '' || this.#exists(site.state, target)) return target
      if (!isMissing) this.#noteBroken(target, site)
      return GONE
    })
    return Array.isArray(mended) && mended.length === 0 ? GONE : mended
  }

  readonly #transitions: Mend = (value, site) =>
    this.#list(value, (item) => {
      if (isConfig(item)) {
        this.isVersion4 ||= 'cond' in item
        const menders: Partial<Record<string, Mend>> = {
          target: this.#target,
          guard: this.#reference,
          actions: this.#reference,
          description: this.#text,
          reenter: this.#kind,
        }
        return this.#object(item, site, (key) => menders[key])
      }
      const target = this.#target(item, site)
      return target === GONE ? {} : target
    })

  readonly #events: Mend = (value, site) => this.#object(value, site, () => this.#transitions)

  readonly #invokes: Mend = (value, site) =>
    this.#list(value, (item) => {
      if (standsFor(item)) return this.#note(item, site) && { src: String(item) }
      return this.#object(item, site, (key) => {
        if (/^on(Done|Error|Snapshot)$/.test(key)) return this.#transitions
        return /^(src|id|systemId)$/.test(key) ? this.#text : undefined
      })
    })

  readonly #initial: Mend = (value, site) => {
    const given = (isConfig(value) ? value.target : value) as string | undefined
    if (given === undefined || site.state.config.type === 'parallel') return value
    const isMissing = this.#note(given, site)
    const key = String(given)
    if (site.state.children.has(key)) return isMissing ? key : value
    if (!isMissing && site.state.children.size === 0 && !site.state.config.states) return value
    if (!isMissing) this.#noteBroken(key, site)
    this.#withoutInitial.add(dottedPath(site.state.path))
    // This differs from what was written, so the state is a copy, which `finish` may change.
    return { target: key }
  }

  readonly #states: Mend = (value, { state, trail }) =>
    this.#object(
      value,
      { state, trail },
      (key) => (child, site) => this.#state(child, { ...site, state: state.children.get(key) ?? state }),
    )

  #state(value: unknown, site: Site): unknown {
    const menders: Partial<Record<string, Mend>> = {
      states: this.#states,
      initial: this.#initial,
      on: this.#events,
      after: this.#events,
      always: this.#transitions,
      onDone: this.#transitions,
      invoke: this.#invokes,
      target: this.#target,
      type: this.#kind,
      history: this.#kind,
      entry: this.#reference,
      exit: this.#reference,
      id: this.#text,
      description: this.#text,
      tags: this.#text,
    }
    return this.#object(value, site, (key) => (Object.hasOwn(menders, key) ? menders[key] : undefined))
  }
}
