import { checkMachine } from '../check/project.ts'
import { byLocation, findMachines } from '../project/find.ts'
import { describeFailures, describeStandIns, showLocation, warn } from '../project/report.ts'
import { print } from './print.ts'

export async function checkPaths(paths: string[]): Promise<void> {
  const { machines, failures } = await findMachines(paths)
  const findings = machines.flatMap(checkMachine).sort(byLocation)
  // Machines that share a part, such as those of one factory, share its findings too.
  const lines = new Set(findings.map((each) => `${showLocation(each)}: ${each.rule}: ${each.message}\n`))
  await print([...lines].join(''))
  for (const machine of machines.filter(({ standIns }) => standIns.length > 0))
    warn([...describeStandIns(machine), `${showLocation(machine)}: ${machine.id} is therefore not checked`])
  warn(describeFailures(failures))
  if (machines.length + failures.length === 0) warn([`there is no machine in ${paths.join(', ')}`])
  if (findings.length + failures.length > 0) process.exitCode = 1
}
