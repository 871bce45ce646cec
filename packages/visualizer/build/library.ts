import vue from '@vitejs/plugin-vue'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Plugin, UserConfig } from 'vite'
import pkg from '../package.json' with { type: 'json' }

const INSTALLED = Object.keys({ ...pkg.dependencies, ...pkg.peerDependencies })

const ELK = 'elkjs/lib/elk.bundled.js'

/** Bundling would undo ELK's minifying, and installing it would bring three more copies. So its one file is copied. */
const copyElk: Plugin = {
  name: 'crosshatch:copy-elk',
  generateBundle() {
    const source = readFileSync(createRequire(import.meta.url).resolve(ELK))
    this.emitFile({ type: 'asset', fileName: 'elk.cjs', source })
  },
}

const isExternal = (id: string): boolean =>
  id === ELK || id.startsWith('node:') || INSTALLED.some((name) => id === name || id.startsWith(`${name}/`))

/** Builds all but the self-contained panel. The entries share code, and leave minifying to whoever bundles them. */
export const library: UserConfig = {
  publicDir: false,
  plugins: [vue({ features: { optionsAPI: false } }), copyElk],
  build: {
    target: 'es2023',
    minify: false,
    lib: {
      entry: {
        chart: 'src/exports/chart.ts',
        panel: 'src/exports/panel.ts',
        recorder: 'src/exports/recorder.ts',
        text: 'src/exports/text.ts',
        sources: 'src/exports/sources.ts',
        vite: 'src/vite/index.ts',
        'vite-client': 'src/vite/client.ts',
        node: 'src/node/index.ts',
        statechart: 'src/cli/main.ts',
        'statechart-child': 'src/project/child.ts',
      },
      formats: ['es'],
      cssFileName: 'panel',
    },
    rolldownOptions: {
      external: isExternal,
      checks: { bundlerTimings: false },
      output: { chunkFileNames: 'shared-[name].js', paths: { [ELK]: './elk.cjs' } },
    },
    reportCompressedSize: false,
  },
}
