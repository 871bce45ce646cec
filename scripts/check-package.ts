// Installs Crosshatch outside the checkout, from `npm pack` and from a git URL (the last commit), and uses each.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import pkg from '../package.json' with { type: 'json' }
import { checkVisualizer } from './check-visualizer.ts'
import { npmEnvironment } from './npm.js'
import { startServer } from './server.ts'

/** This is older than ours, so the project and Crosshatch each have an XState of their own. */
const OTHER_XSTATE = '5.19.0'

const scratch = mkdtempSync(join(tmpdir(), 'crosshatch-'))

/** Runs the npm that started this script. On Windows `npm` is a batch file, which cannot be started directly. */
function npm(cwd: string, ...args: string[]): void {
  const { npm_execpath: script } = process.env
  assert.ok(script, 'run this with "npm run test:package"')
  execFileSync(process.execPath, [script, ...args], { cwd, env: npmEnvironment })
}

/** The link that npm made for the command. On Windows that is a batch file too, so Node is given its target. */
function installedCommand(project: string): [command: string, args: string[]] {
  return process.platform === 'win32'
    ? [process.execPath, [join(project, 'node_modules', pkg.name, pkg.bin.crosshatch)]]
    : [join(project, 'node_modules/.bin/crosshatch'), []]
}

async function check(name: string, source: string): Promise<void> {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  console.log(`Installing from ${name}…`)
  // Without --allow-git, npm 12 refuses a git URL.
  npm(project, 'install', '--no-audit', '--no-fund', '--allow-git=root', source, `xstate@${OTHER_XSTATE}`)
  const [command, args] = installedCommand(project)
  const server = await startServer(command, args, { cwd: project })
  try {
    const page = await (await fetch(server.url)).text()
    const files = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, file]) => file)
    assert.ok(
      files.some((file) => file?.endsWith('.js')),
      'the page names no script',
    )
    for (const file of [...files, 'sw.js']) assert.equal((await fetch(server.url + file)).status, 200, file)
  } finally {
    await server.stop()
  }
  const classroom = await startServer(command, [...args, 'classroom'], {
    cwd: project,
    env: { ...process.env, DATABASE_URL: '' },
  })
  try {
    const body = JSON.stringify({ username: 'nobody', password: 'wrong' })
    const headers = { 'content-type': 'application/json' }
    assert.equal((await fetch(`${classroom.url}api/session`, { method: 'POST', headers, body })).status, 401)
  } finally {
    await classroom.stop()
  }
  await checkVisualizer(project, command, args)
  console.log(`ok: installed from ${name}`)
}

try {
  npm('.', 'pack', '--pack-destination', scratch)
  await check('a tarball', join(scratch, readdirSync(scratch)[0] ?? ''))
  // For this npm installs all the development tools in a clone and builds there, which takes minutes.
  await check('a git URL', `git+${pathToFileURL('.').href}`)
} finally {
  rmSync(scratch, { recursive: true })
}
