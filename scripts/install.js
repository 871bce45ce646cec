// Installs the dependencies when they are missing or out of date. It runs before anything is installed, so it is
// plain JavaScript and imports no package.
import './check-node.js'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { runNpmQuietly } from './npm.js'

const STAMP_FILE = 'node_modules/.crosshatch-lock'

// npm chooses native packages by the version of Node and the platform, so a change in either needs a new install.
const lockHash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex')
const stamp = [lockHash, process.versions.node, process.platform, process.arch].join(' ')

if (!existsSync(STAMP_FILE) || readFileSync(STAMP_FILE, 'utf8') !== stamp) {
  console.log('Installing dependencies…')
  await runNpmQuietly('ci --include=dev --ignore-scripts --no-audit --no-fund')
  writeFileSync(STAMP_FILE, stamp)
}
