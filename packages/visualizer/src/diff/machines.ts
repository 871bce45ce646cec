import { listStates } from '../chart/model.ts'
import type { FoundMachine, Project } from '../project/found.ts'
import { compareStates, type Change, type StateDiff } from './compare.ts'
import { pairUp } from './pair.ts'

export interface MachineDiff {
  /** The machine as it is now, or as it was if it has been removed. */
  machine: FoundMachine
  change: Change
  root: StateDiff
}

const hasChanges = ({ change, transitions, children }: StateDiff): boolean =>
  change !== undefined || transitions.some((each) => each.change) || children.some(hasChanges)

const shapeOf = ({ chart }: FoundMachine): string[] =>
  listStates(chart)
    .map(({ path }) => path)
    .sort()

/** XState gives this id to every machine that has none. */
const ownId = ({ id }: FoundMachine): string | undefined => (id === '(machine)' ? undefined : id)

/** A machine is followed when it moves within its file or to another, and when its id or its variable is renamed. */
const KEYS: ((machine: FoundMachine) => unknown)[] = [
  (machine) => [machine.file, machine.id, machine.names, shapeOf(machine)],
  ({ file, id, names }) => [file, id, names],
  (machine) => [machine.file, machine.id, shapeOf(machine)],
  (machine) => ownId(machine) && [machine.file, machine.id],
  ({ file, names }) => (names.length > 0 ? [file, names] : undefined),
  (machine) => [machine.id, shapeOf(machine)],
  ownId,
  ({ file, id }) => [file, id],
]

/** The machines that differ between two revisions. One whose file could not be read in the other is not known to. */
export function compareProjects(before: Project, after: Project): MachineDiff[] {
  const keys = KEYS.map((keyOf) => (machine: FoundMachine) => JSON.stringify(keyOf(machine)))
  return pairUp(before.machines, after.machines, keys).flatMap((pair): MachineDiff[] => {
    const machine = pair.after ?? pair.before
    const unread = !pair.before ? before.failures : !pair.after ? after.failures : []
    if (!machine || unread.some(({ file }) => file === machine.file)) return []
    const root = compareStates({ before: pair.before?.chart, after: pair.after?.chart })
    return hasChanges(root) ? [{ machine, change: root.change ?? 'changed', root }] : []
  })
}
