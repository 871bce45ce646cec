import { resolve } from 'node:path'
import { PassThrough } from 'node:stream'
import { checkMachine } from '../../check/project.ts'
import { errorMessage } from '../../errors.ts'
import { findMachines } from '../../project/find.ts'
import type { Project } from '../../project/found.ts'
import { PROJECT_ROUTE, type ServedProject } from '../../simulator/served.ts'
import type { Site } from './page.ts'
import { revise } from './revise.ts'
import { watchSource } from './watch.ts'

const SCRIPT = `import { showSimulator } from '/visualizer.js'
showSimulator(document.querySelector('main'))
`

/** The script and the route of the simulator. Every page is sent the project again whenever a saved file changes it. */
export async function simulatorSite(path: string): Promise<Site> {
  const pages = new Set<PassThrough>()
  let served: ServedProject = { path, machines: [], failures: [] }
  let message = ''
  let reading: Promise<void>
  let isWaiting = false

  function broadcast(text: string): void {
    for (const page of pages) page.write(text)
  }

  function publish(project: Project): void {
    watchAlso([...project.files, ...project.failures.map(({ file }) => resolve(file))])
    const machines = project.machines.map((machine) => ({ ...machine, findings: checkMachine(machine) }))
    served = revise(served, { ...project, machines })
    const next = `data: ${JSON.stringify(served)}\n\n`
    if (next !== message) broadcast(next)
    message = next
  }

  const asFailure = (error: unknown): Project => ({
    machines: [],
    failures: [{ file: path, line: 1, reason: errorMessage(error) }],
    files: [],
    skippedTests: [],
  })

  /** The changes that come during one reading are all seen by the next. */
  const watchAlso = watchSource(path, () => {
    if (isWaiting) return
    isWaiting = true
    reading = reading.then(async () => {
      isWaiting = false
      broadcast('event: link\ndata: reading\n\n')
      watchAlso([])
      await findMachines([path])
        .then(publish)
        .catch((error: unknown) => publish(asFailure(error)))
      broadcast('event: link\ndata: watching\n\n')
    })
  })

  watchAlso([])
  await (reading = findMachines([path]).then(publish))

  function listen(): PassThrough {
    const page = new PassThrough()
    pages.add(page.on('close', () => pages.delete(page)))
    page.write(message)
    return page
  }
  return {
    script: SCRIPT,
    routes: { [PROJECT_ROUTE]: () => ({ type: 'text/event-stream', body: listen() }) },
  }
}
