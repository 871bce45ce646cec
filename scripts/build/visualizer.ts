import vue from '@vitejs/plugin-vue'
import { readFileSync } from 'node:fs'
import type { Plugin, UserConfig } from 'vite'
import { licences } from './licences.ts'
import { compileMessages } from './messages.ts'

/** Puts the styles into the script, from where they go into a shadow root, and writes the types beside it. */
const selfContained: Plugin = {
  name: 'crosshatch:self-contained',
  enforce: 'post',
  generateBundle(_, bundle) {
    const { 'visualizer.js': script, 'visualizer.css': styles } = bundle
    if (script?.type !== 'chunk' || styles?.type !== 'asset')
      this.error('The script or its styles are missing.')
    script.code = script.code.replace('__PANEL_STYLES__', () => JSON.stringify(styles.source))
    delete bundle[styles.fileName]
    const source = readFileSync('src/visualizer/embed/public.d.ts')
    this.emitFile({ type: 'asset', fileName: 'visualizer.d.ts', source })
  },
}

const notices = licences()

/** Builds `crosshatch/visualizer` as one module, which no bundler has to be told about. */
export const visualizerPackage = (target: string[]): UserConfig => ({
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [vue({ features: { optionsAPI: false } }), compileMessages(), selfContained, notices.plugin],
  worker: { plugins: notices.forWorkers },
  build: {
    target,
    outDir: 'dist-visualizer',
    lib: { entry: 'src/visualizer/embed/index.ts', formats: ['es'], fileName: 'visualizer' },
    rolldownOptions: {
      external: ['xstate'],
      checks: { bundlerTimings: false },
      output: { codeSplitting: false },
    },
    reportCompressedSize: false,
  },
})
