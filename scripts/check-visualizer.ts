// Uses `statechart draw` and `crosshatch-visualizer` as another project would. check-package.ts installs them there.
import { expect } from '@playwright/test'
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { lstatSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { build } from 'vite'
import { checkPlugin, type Install } from './check-plugin.ts'
import { launchChromium } from './chromium.ts'

const FILES = {
  'machine.mts': `
    import { createMachine } from 'xstate'
    export const door = createMachine({
      id: 'door',
      initial: 'shut',
      states: { shut: { on: { PUSH: 'ajar' } }, ajar: { on: { PULL: 'shut' } } },
    })`,
  'main.mts': `
    import { createVisualizer } from 'crosshatch-visualizer'
    import { createActor } from 'xstate'
    import { door } from './machine.mjs'
    const actor = createActor(door, { inspect: createVisualizer().inspect })
    actor.subscribe(({ value }) => (document.title = String(value)))
    actor.start()
    // @ts-expect-error The options have types.
    export const misuse = () => createVisualizer({ open: 'yes' })`,
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.mts"></script>',
}

function checkTypes(project: string): void {
  const tsc = resolve('node_modules/typescript/bin/tsc')
  for (const [module, resolution] of Object.entries({ esnext: 'bundler', nodenext: 'nodenext' })) {
    const options = ['--strict', '--noEmit', '--module', module, '--moduleResolution', resolution]
    execFileSync(process.execPath, [tsc, ...options, 'main.mts'], { cwd: project, stdio: 'inherit' })
  }
}

function checkInNode(project: string): void {
  const script = `(await import('crosshatch-visualizer')).createVisualizer().destroy()`
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: project })
}

/** The page is built into one script, so any later request would be the panel's. */
async function checkInBrowser(project: string): Promise<void> {
  await build({ root: project, configFile: false, logLevel: 'error' })
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    const requests: string[] = []
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await page.context().route(/^http/, (route) => {
      const { pathname } = new URL(route.request().url())
      requests.push(pathname)
      return route.fulfill({ path: join(project, 'dist', pathname) })
    })
    await page.goto('http://localhost/index.html')
    const panel = page.getByRole('region', { name: 'Statechart' })
    await panel.locator('svg text', { hasText: 'ajar' }).waitFor()
    await panel.getByRole('group', { name: 'Events' }).getByRole('button', { name: 'PUSH' }).click()
    await expect(page).toHaveTitle('ajar')
    assert.deepEqual(errors, [])
    assert.equal(requests.length, 2, requests.join(', '))
  } finally {
    await browser.close()
  }
}

function checkSize(project: string): void {
  const modules = join(project, 'node_modules')
  const files = readdirSync(modules, { recursive: true, encoding: 'utf8' })
  const megabytes = files.reduce((sum, file) => sum + lstatSync(join(modules, file)).size, 0) / 1e6
  assert.ok(megabytes < 15, `the visualizer takes ${megabytes} MB`)
  for (const name of ['vue', 'vite', 'fastify', 'libsql', 'pg']) assert.ok(!files.includes(name), name)
  console.log(`ok: the visualizer and XState take ${megabytes.toFixed(1)} MB`)
}

export async function checkVisualizer(tarball: string, install: Install): Promise<void> {
  for (const xstate of ['xstate@5', 'xstate@5.7.0']) {
    const project = install(`the visualizer with ${xstate}`, tarball, xstate)
    checkSize(project)
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text)
    const command = join(project, 'node_modules/crosshatch-visualizer/bin/statechart.js')
    const svg = execFileSync(process.execPath, [command, 'draw', 'machine.mts'], {
      cwd: project,
      encoding: 'utf8',
    })
    assert.match(svg, /^<svg[^]*>ajar<[^]*<\/svg>\n$/)
    checkTypes(project)
    checkInNode(project)
    await checkInBrowser(project)
  }
  await checkPlugin(tarball, install)
}
