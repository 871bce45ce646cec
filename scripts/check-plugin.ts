// Serves small apps with `crosshatch-visualizer/vite`, each with its own Vite and framework from the registry.
import { expect } from '@playwright/test'
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Vite from 'vite'
import { launchChromium } from './chromium.ts'

/** Makes a project with some packages installed, and returns its folder. */
export type Install = (name: string, ...packages: string[]) => string

interface App {
  packages: string[]
  /** The framework's own plugin for Vite. */
  plugin?: string
  files: Record<string, string>
}

const SHARED_FILES = {
  'index.html': '<!doctype html><div id="app"></div><script type="module" src="/main.tsx"></script>',
  'door.ts': `import { createMachine } from 'xstate'
    export const door = createMachine({ id: 'door', initial: 'shut', states: {
      shut: { on: { PUSH: 'ajar' } },
      ajar: {},
    } })`,
}

const APPS: Record<string, App> = {
  'a plain app': {
    packages: ['vite@5.0.0', 'xstate@5.7.0'],
    files: {
      'main.tsx': `import { createActor } from 'xstate'
        import { door } from './door'
        const actor = createActor(door).start()
        const button = Object.assign(document.createElement('button'), { textContent: 'Knock' })
        button.onclick = () => actor.send({ type: 'PUSH' })
        document.body.append(button)`,
    },
  },
  'a React app': {
    packages: ['vite@7', 'xstate@5', '@vitejs/plugin-react@5', 'react@19', 'react-dom@19', '@xstate/react@6'],
    plugin: '@vitejs/plugin-react',
    files: {
      'main.tsx': `import { createActorContext } from '@xstate/react'
        import { StrictMode } from 'react'
        import { createRoot } from 'react-dom/client'
        import { door } from './door'
        const Door = createActorContext(door)
        function Knocker() {
          const actor = Door.useActorRef()
          return <button onClick={() => actor.send({ type: 'PUSH' })}>Knock</button>
        }
        createRoot(document.getElementById('app')!).render(
          <StrictMode><Door.Provider><Knocker /></Door.Provider></StrictMode>,
        )`,
    },
  },
  'a Vue app': {
    packages: ['vite@6', 'xstate@5', '@vitejs/plugin-vue@6', 'vue@3', '@xstate/vue@5'],
    plugin: '@vitejs/plugin-vue',
    files: {
      'main.tsx': `import { createApp } from 'vue'
        import App from './App.vue'
        createApp(App).mount('#app')`,
      'App.vue': `<script setup lang="ts">
        import { useMachine } from '@xstate/vue'
        import { door } from './door'
        const { send } = useMachine(door)
        </script>
        <template><button @click="send({ type: 'PUSH' })">Knock</button></template>`,
    },
  },
}

const printConfig = ({ plugin }: App): string => `
  import visualizer from 'crosshatch-visualizer/vite'
  ${plugin ? `import framework from '${plugin}'` : 'const framework = () => []'}
  export default { plugins: [framework(), visualizer()] }`

async function checkServed(root: string): Promise<void> {
  const vite = (await import(
    pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')).href
  )) as typeof Vite
  const server = await vite.createServer({ root, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } })
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await page.goto((await server.listen()).resolvedUrls?.local[0] ?? '')
    await page.getByRole('button', { name: 'Knock' }).click()
    const panel = page.getByRole('region', { name: 'Statechart' })
    const ajar = panel.locator('[data-state-id="ajar"][aria-current="true"]')
    await ajar.locator('text', { hasText: 'ajar' }).click()
    await expect(panel.getByText('door.ts:4')).toBeVisible()
    assert.deepEqual(errors, [])
  } finally {
    await browser.close()
    await server.close()
  }
}

export async function checkPlugin(tarball: string, install: Install): Promise<void> {
  for (const [name, app] of Object.entries(APPS)) {
    const root = install(name, tarball, ...app.packages)
    const files = { ...SHARED_FILES, ...app.files, 'vite.config.mjs': printConfig(app) }
    for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text)
    await checkServed(root)
    console.log(`ok: the plugin works in ${name} with ${app.packages.slice(0, 2).join(' and ')}`)
  }
}
