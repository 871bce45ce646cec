import { isList, isSecret, readChildren, type Located } from './values.ts'

/** One difference between two contexts. An added value has no `before`, and a removed one has no `after`. */
export interface Change {
  path: string
  before?: Located
  after?: Located
}

/** Below this depth a value counts as changed whole, which also ends a value that contains itself. */
const DEEPEST = 6
/** A list or an object with more changes than this is shown as one change. */
const MOST_CHANGES = 8

const LONGEST_SHORT_LIST = 9

/** A short list of plain values reads best whole, as in `[5] → [5, 1]`. */
function isShortList({ value }: Located): boolean {
  return (
    Array.isArray(value) &&
    value.length <= LONGEST_SHORT_LIST &&
    value.every((item) => item === null || typeof item !== 'object')
  )
}

export function findChanges(before: Located, after: Located, depth = 0): Change[] {
  if (Object.is(before.value, after.value)) return []
  const whole = [{ path: after.path, before, after }]
  const [old, now] = [readChildren(before), readChildren(after)]
  if (!old || !now || isList(before.value) !== isList(after.value) || depth === DEEPEST) return whole

  const changes = [...new Set([...old.keys(), ...now.keys()])].flatMap((key): Change[] => {
    const [was, is] = [old.get(key), now.get(key)]
    if (was && is) return findChanges(was, is, depth + 1)
    return (was ?? is)?.value === undefined ? [] : [{ path: `${after.path}.${key}`, before: was, after: is }]
  })
  const isShownWhole =
    isSecret(before) ||
    isSecret(after) ||
    (isShortList(before) && isShortList(after)) ||
    (depth > 0 && changes.length > MOST_CHANGES)
  return changes.length > 0 && isShownWhole ? whole : changes
}
