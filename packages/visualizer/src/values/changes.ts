import { childAt, readShape, type Located } from './located.ts'
import { Getter, isInstance, isObject } from './reflect.ts'
import type { Shape } from './shape.ts'
import { isSecret } from './values.ts'

/** One difference between two contexts. An added value has no `before`, and a removed one has no `after`. */
export interface Change {
  path: string
  before?: Located
  after?: Located
}

/** Below this depth a value counts as changed whole, which also ends a value that contains itself. */
const DEEPEST = 6
/** A list or an object with more changes than this is shown as one change. The context itself may have more. */
const MOST_CHANGES = 8
const MOST_AT_THE_TOP = 50
/** After looking into this many replaced objects, the rest are reported as replaced. */
const MOST_OBJECTS = 500

const LONGEST_SHORT_LIST = 9

/** A short list of plain values reads best whole, as in `[5] → [5, 1]`. */
const isShortList = ({ kind, size, valueAt }: Shape): boolean =>
  kind === 'list' &&
  size <= LONGEST_SHORT_LIST &&
  Array.from({ length: size }, (_, index) => valueAt(index)).every((item) => !isObject(item))

const isSame = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) || (isInstance(a, Getter) && isInstance(b, Getter) && a.get === b.get)

/** A label may end in a size, which is no part of the class. */
const classOf = ({ kind, label }: Shape): string => `${kind} ${label.replace(/\(\d+\)$/, '')}`

/** The first index from `start` at which two shapes differ in name or value, or else the size of the shorter. */
function skipSame(old: Shape, now: Shape, start: number): number {
  const end = Math.min(old.size, now.size)
  const [a, b] = [old.numbers, now.numbers]
  const isList = old.kind === 'list'
  let index = start
  if (a && b) while (index < end && Object.is(a[index], b[index])) index++
  else
    while (
      index < end &&
      (isList || old.nameAt(index) === now.nameAt(index)) &&
      isSame(old.valueAt(index), now.valueAt(index))
    )
      index++
  return index
}

/** The indexes of each child that is not the same in both. An added or a removed child has only one. */
function* listDiffering(
  old: Shape,
  now: Shape,
): Generator<[was: number | undefined, is: number | undefined]> {
  let start = skipSame(old, now, 0)
  while (start < old.size && start < now.size && old.nameAt(start) === now.nameAt(start)) {
    yield [start, start]
    start = skipSame(old, now, start + 1)
  }
  const unmatched = new Map<string, number>()
  if (old.kind === 'list') for (let index = start; index < old.size; index++) yield [index, undefined]
  else for (let index = start; index < old.size; index++) unmatched.set(old.nameAt(index), index)
  for (let index = start; index < now.size; index++) {
    const was = unmatched.get(now.nameAt(index))
    unmatched.delete(now.nameAt(index))
    if (was === undefined || !isSame(old.valueAt(was), now.valueAt(index))) yield [was, index]
  }
  for (const index of unmatched.values()) yield [index, undefined]
}

/** A Map's order is a part of its value. A plain object's is not. */
const isReordered = (old: Shape, now: Shape): boolean =>
  old.label !== '' &&
  old.kind === 'fields' &&
  Array.from({ length: now.size }).some((_, index) => old.nameAt(index) !== now.nameAt(index))

function compare(before: Located, after: Located, depth: number, budget: { objects: number }): Change[] {
  if (Object.is(before.value, after.value)) return []
  const whole = [{ path: after.path, before, after }]
  const [old, now] = [readShape(before), readShape(after)]
  if (!old || !now || classOf(old) !== classOf(now) || !['list', 'fields'].includes(now.kind)) return whole
  if (depth === DEEPEST || budget.objects-- <= 0) return whole

  const changes: Change[] = []
  for (const [from, to] of listDiffering(old, now)) {
    const was = from === undefined ? undefined : childAt(before, old, from)
    const is = to === undefined ? undefined : childAt(after, now, to)
    const only = was ?? is
    if (was && is) changes.push(...compare(was, is, depth + 1, budget))
    // A field that is undefined reads the same as none, which is not so in a list or a Map.
    else if (only && (only.value !== undefined || classOf(now) !== 'fields '))
      changes.push({ path: only.path, before: was, after: is })
    if (changes.length > (depth > 0 ? MOST_CHANGES : MOST_AT_THE_TOP)) return whole
  }
  if (changes.length === 0) return old.isOpaque || now.isOpaque || isReordered(old, now) ? whole : []
  const isShownWhole =
    isSecret(before) ||
    isSecret(after) ||
    (isShortList(old) && isShortList(now)) ||
    (depth > 0 && budget.objects < 0)
  return isShownWhole ? whole : changes
}

/** Lists what differs between two values. Whatever was replaced and cannot be shown to be equal is listed. */
export const findChanges = (before: Located, after: Located): Change[] =>
  compare(before, after, 0, { objects: MOST_OBJECTS })
