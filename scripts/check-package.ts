// Installs Crosshatch outside the checkout, from `npm pack` and from a git URL (the last commit), and uses each.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { startServer } from './server.ts'

const scratch = mkdtempSync(join(tmpdir(), 'crosshatch-'))
const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8' })

async function check(name: string, source: string): Promise<void> {
  const project = join(scratch, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  run(project, 'npm', 'install', source)
  const command = join(project, 'node_modules/.bin/crosshatch')
  const server = await startServer(command, [], { cwd: project })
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
  const classroom = await startServer(command, ['classroom'], {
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
  console.log(`ok: installed from ${name}`)
}

try {
  run('.', 'npm', 'pack', '--pack-destination', scratch)
  await check('a tarball', join(scratch, readdirSync(scratch)[0] ?? ''))
  await check('a git URL', `git+${pathToFileURL('.').href}`)
} finally {
  rmSync(scratch, { recursive: true })
}
