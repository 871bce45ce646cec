import vue from '@vitejs/plugin-vue'
import type { UserConfig } from 'vite'
import pkg from '../package.json' with { type: 'json' }

const INSTALLED = Object.keys({ ...pkg.dependencies, ...pkg.peerDependencies })

const isExternal = (id: string): boolean =>
  id.startsWith('node:') || INSTALLED.some((name) => id === name || id.startsWith(`${name}/`))

/** Builds all but the self-contained panel. The entries share code, and leave minifying to whoever bundles them. */
export const library: UserConfig = {
  publicDir: false,
  plugins: [vue({ features: { optionsAPI: false } })],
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
        'statechart-child': 'src/cli/child.ts',
      },
      formats: ['es'],
      cssFileName: 'panel',
    },
    rolldownOptions: {
      external: isExternal,
      checks: { bundlerTimings: false },
      output: { chunkFileNames: 'shared/[name].js' },
    },
    reportCompressedSize: false,
  },
}
