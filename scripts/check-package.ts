// Installs both packages outside the checkout and uses them: the visualizer from `npm pack`, and Crosshatch from
// `npm pack` and from a git URL (the last commit). Name some of `visualizer`, `tarball` and `git` to check only those.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import pkg from '../package.json' with { type: 'json' }
import { checkVisualizer } from './check-visualizer.ts'
import { npmEnvironment } from './npm.js'
import { startServer } from './server.ts'

const scratch = mkdtempSync(join(tmpdir(), 'crosshatch-'))

/** Runs the npm that started this script. On Windows `npm` is a batch file, which cannot be started directly. */
function npm(cwd: string, ...args: string[]): void {
  const { npm_execpath: script } = process.env
  assert.ok(script, 'run this with "npm run test:package"')
  execFileSync(process.execPath, [script, ...args], { cwd, env: npmEnvironment, encoding: 'utf8' })
}

/** The link that npm made for the command. On Windows that is a batch file too, so Node is given its target. */
function installedCommand(project: string): [command: string, args: string[]] {
  return process.platform === 'win32'
    ? [process.execPath, [join(project, 'node_modules', pkg.name, pkg.bin.crosshatch)]]
    : [join(project, 'node_modules/.bin/crosshatch'), []]
}

function pack(folder: string): string {
  const destination = mkdtempSync(join(scratch, 'pack-'))
  npm(folder, 'pack', '--pack-destination', destination)
  return join(destination, readdirSync(destination)[0] ?? '')
}

function install(name: string, ...packages: string[]): string {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  console.log(`Installing ${name}…`)
  // Without --allow-git, npm 12 refuses a git URL.
  npm(project, 'install', '--no-audit', '--no-fund', '--allow-git=root', ...packages)
  return project
}

function checkExports(project: string, command: string, args: string[]): void {
  const require = createRequire(join(project, 'index.js'))
  assert.ok(existsSync(join(require.resolve('crosshatch/package.json'), '../dist/index.html')))
  for (const path of ['crosshatch/visualizer', 'crosshatch/dist-cli/crosshatch.js'])
    assert.throws(() => require.resolve(path), { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' })
  assert.doesNotMatch(spawnSync(command, [...args, '--help'], { encoding: 'utf8' }).stdout, /^\s+chart\b/m)
}

async function check(name: string, source: string): Promise<void> {
  const project = install(`Crosshatch from ${name}`, source)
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
  checkExports(project, command, args)
  console.log(`ok: installed from ${name}`)
}

const isWanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part)

try {
  if (isWanted('visualizer')) await checkVisualizer(pack('packages/visualizer'), install)
  if (isWanted('tarball')) await check('a tarball', pack('.'))
  // For this npm installs all the development tools in a clone and builds there, which takes minutes.
  if (isWanted('git')) await check('a git URL', `git+${pathToFileURL('.').href}`)
} finally {
  rmSync(scratch, { recursive: true })
}
