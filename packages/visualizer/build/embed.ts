import vue from '@vitejs/plugin-vue'
import type { Plugin, UserConfig } from 'vite'
import { licences } from '../../../scripts/build/licences.ts'

/** Puts the styles into the script, from where they go into a shadow root. */
const selfContained: Plugin = {
  name: 'crosshatch:self-contained',
  enforce: 'post',
  generateBundle(_, bundle) {
    const { 'visualizer.js': script, 'visualizer.css': styles } = bundle
    if (script?.type !== 'chunk' || styles?.type !== 'asset')
      this.error('The script or its styles are missing.')
    script.code = script.code.replace('__PANEL_STYLES__', () => JSON.stringify(styles.source))
    delete bundle[styles.fileName]
  },
}

const notices = licences()

/** Builds the panel for any page as one module, which no bundler has to be told about. */
export const embed: UserConfig = {
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  plugins: [vue({ features: { optionsAPI: false } }), selfContained, notices.plugin],
  worker: { plugins: notices.forWorkers },
  build: {
    // These are the first versions with light-dark(), :has() and CSS nesting.
    target: ['chrome123', 'firefox125', 'safari17.6'],
    emptyOutDir: false,
    lib: { entry: 'src/embed/bundle.ts', formats: ['es'], fileName: 'visualizer' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: false },
    },
    reportCompressedSize: false,
  },
}
