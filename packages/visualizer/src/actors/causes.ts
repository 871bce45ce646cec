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
const isError = (value: unknown): value is Error =>
  typeof value === 'object' && value !== null && 'message' in value && 'stack' in value

function describe(thrown: unknown): Cause {
  if (typeof thrown !== 'object' || thrown === null) return { thrown }
  if (!isError(thrown)) return { thrown, fields: thrown }
  const headline = `${thrown.name}: ${thrown.message}`
  const fields = Object.entries(thrown).filter(([key]) => !SHOWN_APART.includes(key))
  // Chromium and Node begin a stack with the headline.
  const stack = thrown.stack?.replace(`${headline}\n`, '').replace(/^ +/gm, '')
  return { thrown, headline, stack, fields: fields.length > 0 ? Object.fromEntries(fields) : undefined }
}

export function listCauses(thrown: unknown): Cause[] {
  const chain = [thrown]
  for (
    let last = thrown;
    isError(last) && last.cause !== undefined && chain.length < LONGEST_CHAIN;
    last = last.cause
  ) {
    if (chain.includes(last.cause)) break
    chain.push(last.cause)
  }
  return chain.map(describe)
}
