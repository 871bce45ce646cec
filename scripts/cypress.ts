// Runs the journeys in Cypress. Only this script downloads Cypress's binary, so installing the project never needs it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hostSite } from './host.ts'

const CYPRESS = 'node_modules/cypress/bin/cypress'

/** Resolves to the exit status. It must not block, because this process also serves the site. */
async function cypress(...args: string[]): Promise<number> {
  const child = spawn(process.execPath, [CYPRESS, ...args], { stdio: 'inherit' })
  await once(child, 'exit')
  return child.exitCode ?? 1
}

if ((await cypress('install')) !== 0) {
  console.error(
    'Cypress’s binary could not be installed. `npm test` runs the same journeys through Playwright.',
  )
  process.exit(1)
}
// The site is under a sub-path. At the root, its service worker would take over Cypress's own page.
const host = await hostSite()
process.exitCode = await cypress('run', '--config', `baseUrl=${host.url}`, ...process.argv.slice(2))
await host.stop()
