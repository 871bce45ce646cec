import type { Failure, FoundMachine, Location, Project } from './found.ts'

export const showLocation = ({ file, line }: Location): string => `${file}:${line}`

const showState = (path: string): string => (path ? `the state ${path}` : 'the root state')

/** A line for each place that could not be read. A project that is written for another XState gets one in all. */
export function describeFailures(failures: Failure[]): string[] {
  const outdated = failures.filter(({ reason }) => reason.startsWith('it is written for XState'))
  const others = outdated.slice(1)
  return failures
    .filter((failure) => !others.includes(failure))
    .map((failure) => {
      const more = failure === outdated[0] && others.length > 0 ? ` (nor ${others.length} more like it)` : ''
      return `${showLocation(failure)}: cannot read this machine${more}: ${failure.reason}`
    })
}

/** A line for each stand-in that has reached a machine's structure. */
export const describeStandIns = ({ id, standIns }: FoundMachine): string[] =>
  standIns.map(
    (each) =>
      `${showLocation(each)}: the chart of ${id} may be wrong: ${showState(each.state)} depends on ${each.what}`,
  )

export const describeBrokenTargets = ({ id, brokenTargets }: FoundMachine): string[] =>
  brokenTargets.map(
    (each) =>
      `${showLocation(each)}: the chart of ${id} leaves out "${each.target}", which ${showState(each.state)} names but which does not exist`,
  )

/** A line for each thing that makes a project's charts wrong or incomplete. */
export const describeDoubts = ({ machines, failures }: Project): string[] => [
  ...machines.flatMap(describeStandIns),
  ...machines.flatMap(describeBrokenTargets),
  ...describeFailures(failures),
]

export function warn(lines: string[]): void {
  for (const line of new Set(lines)) process.stderr.write(`statechart: ${line}\n`)
}
