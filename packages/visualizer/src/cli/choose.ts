import type { FoundMachine } from '../project/found.ts'
import { showLocation } from '../project/report.ts'
import { UsageError } from './usage.ts'

/** The names that `--export` takes for a machine. The last is its own, unless two are written on one line. */
const namesOf = (machine: FoundMachine): string[] => [...machine.names, machine.id, showLocation(machine)]

/** For each machine, the first of its names that no other has. */
const tellApart = (machines: FoundMachine[]): string =>
  machines
    .map((machine) => {
      const taken = machines.filter((other) => other !== machine).flatMap(namesOf)
      return namesOf(machine).find((name) => !taken.includes(name)) ?? machine.id
    })
    .join(', ')

/** The machines that have a name. An export's name comes before an id. */
export function filterByName(machines: FoundMachine[], path: string, name: string): FoundMachine[] {
  const named = machines.filter(({ names }) => names.includes(name))
  const chosen = named.length > 0 ? named : machines.filter((machine) => namesOf(machine).includes(name))
  if (chosen.length === 0)
    throw new UsageError(`${path} has no machine named "${name}"; it has ${tellApart(machines)}`)
  return chosen
}

/** Of several machines in a file, the one that it exports is meant, or else the one that it starts. */
export function chooseMachine(machines: FoundMachine[], path: string): FoundMachine {
  const withRole = (role: FoundMachine['role']): FoundMachine[] =>
    machines.filter((each) => each.role === role)
  const [first, second] =
    [withRole('exported'), withRole('started')].find(({ length }) => length > 0) ?? machines
  if (first && !second) return first
  throw new UsageError(
    `${path} has several machines (${tellApart(machines)}); choose one with --export NAME, or draw all with --out DIR`,
  )
}
