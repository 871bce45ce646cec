import { runInNewContext } from 'node:vm'
import { standIn } from './standIn.ts'
import type { Trial } from './trial.ts'

/** These mean the same wherever a program runs. Any other global is a stand-in, even if Node has one of that name. */
const REAL = new Set([
  ...(runInNewContext('Object.getOwnPropertyNames(globalThis)') as string[]),
  ...['URL', 'URLSearchParams', 'TextEncoder', 'TextDecoder', 'Buffer', 'structuredClone', 'atob', 'btoa'],
  ...['AbortController', 'EventTarget', 'Event', 'setTimeout', 'queueMicrotask'],
])

/** An object whose other properties are stand-ins. */
export const withStandIns = (known: object, make: (key: string) => unknown): object =>
  new Proxy(known, {
    get: (_, key) =>
      typeof key === 'symbol' || key in known ? (Reflect.get(known, key) as unknown) : make(key),
  })

/** A variable that is not set for the command may well be set for the program. */
export const environment = (trial: Trial, name: string): object =>
  withStandIns({ ...process.env }, (key) => standIn(trial, `${name}.${key}`, 'which is not set'))

/** The program may run on another computer, and has arguments of its own. */
function readProcess(trial: Trial): unknown {
  const unknown = (key: string): PropertyDescriptor => ({
    value: standIn(trial, `process.${key}`, 'which depends on how the program is run'),
  })
  return Object.create(process, {
    env: { value: environment(trial, 'process.env') },
    argv: unknown('argv'),
    platform: unknown('platform'),
  })
}

const changing = (trial: Trial, name: string): object => standIn(trial, name, 'which differs from run to run')

/** A date that is written out is real, and the present one is not. */
const readDate = (trial: Trial): unknown =>
  new Proxy(Date, {
    get: (_, key) => (key === 'now' ? changing(trial, 'Date.now') : (Reflect.get(Date, key) as unknown)),
    construct: (_, given, subclass) =>
      given.length === 0 ? changing(trial, 'new Date()') : (Reflect.construct(Date, given, subclass) as Date),
  })

export function readGlobal(trial: Trial, name: string): unknown {
  if (name === 'globalThis' || name === 'global')
    return new Proxy(globalThis, {
      get: (_, key) =>
        typeof key === 'symbol' ? (Reflect.get(globalThis, key) as unknown) : readGlobal(trial, key),
      set: () => true,
    })
  if (name === 'process') return readProcess(trial)
  if (name === 'Math') return Object.create(Math, { random: { value: changing(trial, 'Math.random') } })
  if (name === 'Date') return readDate(trial)
  if (name === 'crypto' || name === 'performance') return changing(trial, name)
  return REAL.has(name) ? Reflect.get(globalThis, name) : standIn(trial, name, 'which is not defined here')
}
