import type { ChartAction, ChartCall, ChartState, ChartTransition } from '../chart/model.ts'
import { withoutMarks } from '../chart/names.ts'
import { pairUp, type Pair } from './pair.ts'

export type Change = 'added' | 'removed' | 'changed'

export interface TransitionDiff extends Pair<ChartTransition> {
  change?: Change
}

/** A state in one revision or in both. Its `change` is about itself, and not its transitions or children. */
export interface StateDiff extends Pair<ChartState> {
  change?: Change
  /** Such as `entry was save, now save, notify`. */
  differences: string[]
  transitions: TransitionDiff[]
  children: StateDiff[]
}

/** The label of an `assign` follows the order of its keys, which its fingerprint does not. */
const spellCall = ({ name, fingerprint, builtIn }: ChartAction): string =>
  builtIn === 'assign' && name.startsWith('assign ') ? `assign ${fingerprint}` : `${name} ${fingerprint}`

const spellGuard = ({ guard }: ChartTransition): string => (guard ? spellCall(guard) : '')
const spellTargets = ({ targets }: ChartTransition): string => JSON.stringify(targets.toSorted())

const spellTransition = (transition: ChartTransition): string =>
  JSON.stringify([
    spellGuard(transition),
    spellTargets(transition),
    transition.actions.map(spellCall),
    transition.reenter,
  ])

const changeOf = ({ before, after }: Pair<unknown>, isDifferent: boolean): Change | undefined =>
  !before ? 'added' : !after ? 'removed' : isDifferent ? 'changed' : undefined

function compareTransitions(before: ChartTransition[], after: ChartTransition[]): TransitionDiff[] {
  const keys = [spellTransition, spellGuard, spellTargets].map(
    (spell) => (transition: ChartTransition) => JSON.stringify([transition.trigger, spell(transition)]),
  )
  // A timer whose delay is new, or an actor's event whose actor is renamed, is still the same arrow.
  const byCause = (transition: ChartTransition): string | undefined =>
    transition.cause && transition.cause + spellTargets(transition)
  const pairs = pairUp(before, after, [...keys, byCause])

  /** A branch that is added or removed renumbers the others, so only the order among those that stay counts. */
  function isReordered({ before: old, after: now }: Pair<ChartTransition>): boolean {
    if (!old || !now || now.cause === 'route') return false
    const staying = pairs.flatMap((pair) => (pair.after?.event === now.event && pair.before) || [])
    return staying.indexOf(old) !== before.filter((each) => staying.includes(each)).indexOf(old)
  }

  return pairs.map((pair) => {
    const [old, now] = [pair.before, pair.after].map((each) => each && each.trigger + spellTransition(each))
    return { ...pair, change: changeOf(pair, old !== now || isReordered(pair)) }
  })
}

const byName = (a: ChartCall, b: ChartCall): number => (a.name < b.name ? -1 : 1)

const named = (...names: (string | undefined)[]): ChartCall[] =>
  names.flatMap((name) => (name === undefined ? [] : { id: '', name })).sort(byName)

/** Actions run in their order. The order of everything else makes no difference. */
const ASPECTS: Record<string, (state: ChartState) => ChartCall[]> = {
  id: ({ path, name }) => named(path === '' ? name : undefined),
  type: ({ type, history }) => named(history ? `${history} history` : type),
  initial: ({ children, initial }) => named(children.find(({ path }) => path === initial)?.name),
  default: ({ historyDefault = [] }) => named(...historyDefault),
  tags: ({ tags = [] }) => named(...tags),
  entry: ({ entry }) => entry,
  'initial actions': ({ initialActions }) => initialActions,
  exit: ({ exit }) => exit,
  invoke: ({ invokes }) => invokes.toSorted(byName),
}

/** Says how a text has changed. It stays the same if only code that it does not quote has. */
export const describeEdit = (before: string, after: string): string =>
  withoutMarks(before) === withoutMarks(after)
    ? `${withoutMarks(after)} (its code differs)`
    : `was ${before}, now ${after}`

function listDifferences(before: ChartState, after: ChartState): string[] {
  const write = (calls: ChartCall[]): string => calls.map(({ name }) => name).join(', ') || 'none'
  return Object.entries(ASPECTS).flatMap(([aspect, read]) => {
    const [old, now] = [read(before), read(after)]
    const isSame = old.map(spellCall).join() === now.map(spellCall).join()
    return isSame ? [] : `${aspect} ${describeEdit(write(old), write(now))}`
  })
}

/** Compares two revisions of a chart. States are known by their paths, so one that is renamed is removed and added. */
export function compareStates({ before, after }: Pair<ChartState>): StateDiff {
  const differences = before && after ? listDifferences(before, after) : []
  return {
    before,
    after,
    change: changeOf({ before, after }, differences.length > 0),
    differences,
    transitions: compareTransitions(before?.transitions ?? [], after?.transitions ?? []),
    children: pairUp(before?.children ?? [], after?.children ?? [], [({ path }) => path]).map(compareStates),
  }
}
