import { className, Getter, isInstance, isObject, listPrototypes } from '../values/reflect.ts'
import { readSafely } from '../values/shape.ts'

/** One link in the chain from what was thrown to its first cause. */
export interface Cause {
  thrown: unknown
  /** Such as `TypeError: x is null`. Only an error has one. */
  headline?: string
  /** What else it carries, such as a `status`. */
  fields?: object
  stack?: string
}

const LONGEST_CHAIN = 10
const SHOWN_APART = ['name', 'message', 'stack', 'cause']

/** An error from another window or a saved recording is no instance of this window's `Error`. */
const isError = (value: unknown): value is object => isObject(value) && 'message' in value && 'stack' in value

function readText(error: object, key: string): string | undefined {
  const value = readSafely(error, key)
  return typeof value === 'string' ? value : undefined
}

/** Whether a part of an error is neither its text nor its cause. A getter is listed, so that the person can run it. */
function isField([key, value]: readonly [string, unknown]): boolean {
  if (!SHOWN_APART.includes(key) || isInstance(value, Getter)) return true
  return key !== 'cause' && value !== undefined && typeof value !== 'string'
}

function describe(thrown: unknown): Cause {
  if (!isObject(thrown)) return { thrown }
  if (!isError(thrown)) return { thrown, fields: thrown }
  const name = readText(thrown, 'name') ?? listPrototypes(thrown).map(className).find(Boolean)
  const headline = [name, readText(thrown, 'message')].filter(Boolean).join(': ')
  const fields = [...new Set([...SHOWN_APART, ...Object.keys(thrown)])]
    .map((key) => [key, readSafely(thrown, key)] as const)
    .filter(isField)
  // Chromium and Node begin a stack with the headline.
  const stack = readText(thrown, 'stack')?.replace(`${headline}\n`, '').replace(/^ +/gm, '')
  return { thrown, headline, stack, fields: fields.length > 0 ? Object.fromEntries(fields) : undefined }
}

/** Reads what was thrown without running any of its getters. */
export function listCauses(thrown: unknown): Cause[] {
  const chain = [thrown]
  for (const last of chain) {
    const cause = isError(last) ? readSafely(last, 'cause') : undefined
    const isNext = cause !== undefined && !isInstance(cause, Getter) && !chain.includes(cause)
    if (isNext && chain.length < LONGEST_CHAIN) chain.push(cause)
  }
  return chain.map(describe)
}
