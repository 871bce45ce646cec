// Runs the journeys in Cypress. It is no dependency, so that installing the project never needs its binary.
import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { hostSite } from './host.ts'

const CYPRESS = 'node_modules/cypress/bin/cypress'

if (!existsSync(CYPRESS)) execSync('npm install --no-save --ignore-scripts cypress@15', { stdio: 'inherit' })

async function cypress(...args: string[]): Promise<number> {
  const [status] = (await once(
    spawn(process.execPath, [CYPRESS, ...args], { stdio: 'inherit' }),
    'exit',
  )) as [number | null]
  return status ?? 1
}

if ((await cypress('install')) !== 0) {
  console.error(
    'Cypress’s binary could not be installed. `npm test` runs the same journeys through Playwright.',
  )
  process.exit(1)
}
const host = await hostSite('dist', '/')
process.exitCode = await cypress('run', '--config', `baseUrl=${host.url}`, ...process.argv.slice(2))
await host.stop()
