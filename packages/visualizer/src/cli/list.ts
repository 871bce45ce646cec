import { listStates } from '../chart/model.ts'
import { findMachines } from '../project/find.ts'
import type { FoundMachine } from '../project/found.ts'
import { describeDoubts, showLocation, warn } from '../project/report.ts'
import { print } from './print.ts'

const describe = (machine: FoundMachine): string =>
  `${showLocation(machine)} ${machine.id} ${listStates(machine.chart).length - 1} states\n`

export async function listMachines(path: string): Promise<void> {
  const project = await findMachines([path])
  const { machines, failures, skippedTests } = project
  await print(machines.map(describe).join(''))
  warn(describeDoubts(project))
  const [test, ...others] = skippedTests
  if (test)
    warn([
      `test files are read only when named: ${test}${others.length > 0 ? ` and ${others.length} more` : ''}`,
    ])
  if (machines.length > 0) return
  if (failures.length > 0) process.exitCode = 1
  else warn([`there is no machine in ${path}`])
}
