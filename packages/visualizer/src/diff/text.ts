import { describeTransition, listStates, type ChartTransition } from '../chart/model.ts'
import { describeEdit, type Change, type StateDiff, type TransitionDiff } from './compare.ts'
import type { MachineDiff } from './machines.ts'

export const SIGNS: Record<Change, string> = { added: '+', removed: '-', changed: '~' }

export interface ChangeLine {
  change: Change
  text: string
}

const line = (change: Change, text: string): ChangeLine => ({
  change,
  text: `${SIGNS[change]} ${change} ${text}`,
})

const nameOf = (path: string): string => path || '(root)'

const writeTransition = (transition: ChartTransition): string =>
  describeTransition(transition) +
  (transition.targets.length > 0 ? ` → ${transition.targets.map(nameOf).join(', ')}` : '')

function transitionLines({ before, after, change }: TransitionDiff): ChangeLine[] {
  const shown = after ?? before
  if (!change || !shown) return []
  const text =
    before && after ? describeEdit(writeTransition(before), writeTransition(after)) : writeTransition(shown)
  return [line(change, `transition in ${nameOf(shown.source)}: ${text}`)]
}

/** A line for each state and transition that differs, parents first. */
export function changeLines({
  before,
  after,
  change,
  differences,
  transitions,
  children,
}: StateDiff): ChangeLine[] {
  const name = `state ${nameOf((after ?? before)?.path ?? '')}`
  return [
    ...(change ? [line(change, differences.length > 0 ? `${name}: ${differences.join('; ')}` : name)] : []),
    ...transitions.flatMap(transitionLines),
    ...children.flatMap(changeLines),
  ]
}

export function headingOf({ machine, change }: MachineDiff): ChangeLine {
  const count = listStates(machine.chart).length - 1
  const size = change === 'changed' ? '' : `, ${count} ${count === 1 ? 'state' : 'states'}`
  return line(change, `machine ${machine.id} (${machine.file}:${machine.line}${size})`)
}

/** All the states of a machine that is added or removed are listed too, but not its root. */
export const linesOf = ({ root, change }: MachineDiff): ChangeLine[] =>
  changeLines(root).slice(change === 'changed' ? 0 : 1)

export const diffToText = (diffs: MachineDiff[]): string =>
  diffs
    .map((diff) => [headingOf(diff).text, ...linesOf(diff).map(({ text }) => `  ${text}`)].join('\n'))
    .join('\n\n')
