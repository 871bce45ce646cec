import { errorMessage } from '../../errors.ts'
import { isObject } from '../../sources/registry.ts'
import type { Missing, Trial } from './trial.ts'

const standIns = new WeakMap<object, Missing>()

/** This many items come out of a stand-in that is iterated, which is enough for `const [a, b, c] = …`. */
const ITEMS = 3
const LONGEST_NAME = 60

/** What a value stands for, if it is a stand-in. */
export const standsFor = (value: unknown): Missing | undefined =>
  isObject(value) ? standIns.get(value) : undefined

/** The text that a stand-in turns into. It has no dots, because XState would split a target at them. */
export const markerOf = ({ name }: Missing): string => `‹${name.replaceAll('.', '·')}›`

/** What a value stands for, if it is a stand-in or a text that was made from one. */
export function findMissing(trial: Trial, value: unknown): Missing | undefined {
  if (typeof value !== 'string') return standsFor(value)
  const marker = /‹[^‹›]*›/.exec(value)?.[0]
  return marker === undefined ? undefined : trial.standIns.get(marker.toLowerCase())
}

/**
 * Makes a value that accepts anything that is done to it. It leaves a trace in whatever is made from it: as a text it
 * is its marker, and spreading it gives a key or some items, so that nothing made from it passes for empty.
 */
export function standIn(trial: Trial, name: string, cause: string): object {
  const missing = { name, cause }
  const marker = markerOf(missing)
  const derive = (ending: string): object =>
    standIn(trial, name.length > LONGEST_NAME ? name : name + ending, cause)
  trial.standIns.set(marker.toLowerCase(), missing)

  function toNumber(): number {
    trial.lastNumber = missing
    return trial.ask({ missing }) ? ITEMS : NaN
  }

  const special: Record<PropertyKey, unknown> = {
    then: undefined,
    toString: () => marker,
    toJSON: () => marker,
    [Symbol.toPrimitive]: (hint: string) => (hint === 'number' ? toNumber() : marker),
    [Symbol.iterator]: () => Array<object>(ITEMS).fill(proxy).values(),
  }
  // A bound function can be called and constructed, and has no property that a proxy would have to report.
  const proxy: object = new Proxy(function () {}.bind(undefined), {
    get(_, key) {
      if (Object.hasOwn(special, key) || typeof key === 'symbol') return special[key]
      return key === marker ? proxy : derive(/^\d+$/.test(key) ? '' : `.${key}`)
    },
    apply: () => derive('()'),
    construct: () => derive('()'),
    set: () => true,
    ownKeys: () => [marker],
    getOwnPropertyDescriptor: (_, key) =>
      key === marker ? { value: proxy, enumerable: true, configurable: true } : undefined,
  })
  standIns.set(proxy, missing)
  return proxy
}

export const inOneLine = (error: unknown): string =>
  String(errorMessage(error))
    .replace(/\nRequire stack:[^]*/, '')
    .replace(/\s+/g, ' ')
    .trim() || 'an error with no message'
