import { expect, test as base } from '@playwright/test'
import vue from '@vitejs/plugin-vue'
import visualizer from 'crosshatch-visualizer/vite'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { build, createLogger, createServer } from 'vite'

const MODULES = join(import.meta.dirname, '../../../../node_modules')

const DOOR = {
  'index.html': '<!doctype html><main id="app"></main><script type="module" src="/main.ts"></script>',
  'shut.ts': `export const shut = {\n  on: { PUSH: 'ajar' as string },\n}`,
  'door.ts': `import { setup } from 'xstate'
    import { shut } from './shut.ts'
    export const door = setup({}).createMachine({ id: 'door', initial: 'shut', states: { shut, ajar: {} } })`,
}

const mainWith = (inspect) => `import { createActor } from 'xstate'
  import { createVisualizer } from 'crosshatch-visualizer'
  import { door } from './door.ts'
  createActor(door, { inspect: ${inspect} }).start().send({ type: 'PUSH' })`

const test = base.extend({
  /** Makes a project whose packages are links, as pnpm's are. */
  writeApp: async ({ page }, use) => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'visualizer-plugin-')))
    const servers = []
    await use((files, xstate = 'xstate') => {
      const links = {
        xstate,
        vue: 'vue',
        '@xstate/vue': '@xstate/vue',
        'crosshatch-visualizer': 'crosshatch-visualizer',
      }
      for (const [name, target] of Object.entries(links)) {
        mkdirSync(dirname(join(root, 'node_modules', name)), { recursive: true })
        symlinkSync(join(MODULES, target), join(root, 'node_modules', name), 'junction')
      }
      for (const [file, text] of Object.entries({ ...DOOR, 'package.json': '{}', ...files }))
        writeFileSync(join(root, file), text)
      async function open(config = {}) {
        const plugins = [vue(), visualizer({ mask: [/pin/] })]
        const server = await createServer({
          root,
          plugins,
          logLevel: 'error',
          server: { host: '127.0.0.1', port: 0 },
          ...config,
        })
        servers.push(server)
        await page.goto((await server.listen()).resolvedUrls.local[0])
        return page.getByRole('region', { name: 'Statechart' })
      }
      return { root, open }
    })
    await Promise.all(servers.map((server) => server.close()))
    rmSync(root, { recursive: true })
  },
})

const select = (panel, state) => panel.getByRole('button', { name: `State ${state}` }).click()

test('a plain app under a base gets the panel, keeps its inspector, and opens sources', async ({
  writeApp,
  page,
}) => {
  const app = writeApp({ 'main.ts': mainWith('({ type }) => (document.title = type)') })
  const panel = await app.open({ base: '/shop/' })
  await expect(panel.locator('[data-state-id="ajar"]')).toHaveAttribute('aria-current', 'true')
  await expect(page).toHaveTitle('@xstate.snapshot')
  await select(panel, 'shut')
  await expect(panel.getByText('shut.ts:1')).toBeVisible()
  await expect(panel.getByRole('group', { name: 'Source code' })).toContainText(`'ajar' as string`)

  await page.route(/__open-in-editor/, (route) => route.fulfill({ status: 500 }))
  const request = page.waitForRequest(/\/shop\/__open-in-editor/)
  await panel.getByRole('button', { name: 'Open in editor' }).click()
  expect(new URL((await request).url()).searchParams.get('file')).toBe(`${app.root}/shut.ts:1`)
  await expect(panel.getByRole('alert')).toContainText('did not open the file')
})

test('an app that makes its own panel has one, with sources and no event twice', async ({ writeApp }) => {
  const main = mainWith('(window.visualizer = createVisualizer()).inspect')
  const panel = await writeApp({ 'main.ts': main }).open()
  await select(panel, 'shut')
  await expect(panel).toHaveCount(1)
  await expect(panel.getByText('shut.ts:1')).toBeVisible()
  await expect(panel.getByRole('slider', { name: 'History' })).toHaveAttribute('max', '1')
})

test('a Vue component’s machine has its lines, and replaces the old one at a hot reload', async ({
  writeApp,
  page,
}) => {
  const component = (state) => `<template><p>A lamp</p></template>
    <script setup lang="ts">
    import { useMachine } from '@xstate/vue'
    import { createMachine } from 'xstate'
    defineProps({ on: { type: Boolean } })
    useMachine(createMachine({ id: 'lamp', initial: '${state}', states: { ${state}: {} } }))
    </script>`
  const app = writeApp({
    'main.ts': `import { createApp } from 'vue'\nimport Lamp from './Lamp.vue'\ncreateApp(Lamp).mount('#app')`,
    'Lamp.vue': component('dark'),
  })
  const panel = await app.open()
  await select(panel, 'dark')
  await expect(panel.getByText('Lamp.vue:6')).toBeVisible()
  await page.evaluate(() => (document.title = 'Not reloaded'))
  writeFileSync(join(app.root, 'Lamp.vue'), component('bright'))
  await expect(panel.locator('[data-state-id="bright"]')).toHaveAttribute('aria-current', 'true')
  await expect(panel.locator('[data-actor-id]')).toHaveCount(1)
  await expect(page).toHaveTitle('Not reloaded')
})

test('an XState that is too old gets one line, and the app runs', async ({ writeApp, page }) => {
  const warnings = []
  const customLogger = { ...createLogger('error'), warn: (line) => warnings.push(line) }
  const app = writeApp({ 'main.ts': mainWith('({ type }) => (document.title = type)') }, 'xstate-too-old')
  const panel = await app.open({ customLogger })
  await expect(page).toHaveTitle('@xstate.snapshot')
  await expect(panel).toHaveCount(0)
  expect(warnings).toEqual([expect.stringMatching(/needs XState 5\.7 .* has 5\.6\.2\.$/)])
})

test('a production build is the same with the plugin and without', async ({ writeApp }) => {
  const { root } = writeApp({ 'main.ts': `import { door } from './door.ts'\nconsole.log(door)` })
  async function buildWith(plugins) {
    const { output } = await build({ root, plugins, logLevel: 'error', build: { write: false } })
    return output.map(({ fileName, code, source }) => [fileName, code ?? source])
  }
  expect(await buildWith([visualizer()])).toEqual(await buildWith([]))
})
