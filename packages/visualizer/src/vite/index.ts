import { dirname, posix, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { normalizePath, type Plugin, type ResolvedConfig } from 'vite'
import { markPlaces } from '../sources/mark.ts'
import { printOptions, type PluginOptions } from './options.ts'
import { findXStateProblem } from './version.ts'

export type { PluginOptions }

const CLIENT = '/@crosshatch-visualizer/client'
const BUILT = normalizePath(dirname(fileURLToPath(import.meta.url)))
/** An id with a query, such as `?raw`, is not the file's code. */
const SCRIPT = /^[^\0?]+\.([cm]?[jt]sx?|vue)$/

const importBuilt = (name: string, file: string): string =>
  `import { ${name} } from ${JSON.stringify(posix.join(BUILT, file))}`

const printClient = ({ root, base }: ResolvedConfig, options: PluginOptions): string => `
import { Actor } from 'xstate'
${importBuilt('createVisualizer', 'visualizer.js')}
${importBuilt('attach', 'vite-client.js')}
attach({
  Actor,
  createVisualizer,
  options: ${printOptions(options)},
  root: ${JSON.stringify(root)},
  editorUrl: new URL(import.meta.url).origin + ${JSON.stringify(`${base}__open-in-editor`)},
})`

/** Shows every root actor of an app in the panel, with its sources, while Vite serves the app for development. */
export default function visualizer(options: PluginOptions = {}): Plugin {
  if (options.container !== undefined && typeof options.container !== 'string')
    throw new TypeError('The container of the visualizer plugin must be a CSS selector.')
  let config: ResolvedConfig
  let problem: string | undefined

  return {
    name: 'crosshatch-visualizer',
    enforce: 'pre',
    apply: (_, { command, isPreview }) => command === 'serve' && !isPreview && !process.env.VITEST,
    config({ root = '.', optimizeDeps }) {
      problem = findXStateProblem(resolve(root))
      // Vite would otherwise reload the page when it met XState in the plugin's script and nowhere else.
      if (problem || optimizeDeps?.exclude?.includes('xstate')) return undefined
      return { optimizeDeps: { include: ['xstate'] } }
    },
    configResolved(resolved) {
      config = resolved
      if (problem) config.logger.warn(problem)
    },
    resolveId: (id) => (id === CLIENT ? id : undefined),
    load(id) {
      if (id !== CLIENT) return undefined
      return problem ? '' : printClient(config, options)
    },
    transformIndexHtml() {
      const attrs = { type: 'module', src: posix.join(config.base, CLIENT) }
      return problem ? [] : [{ tag: 'script', attrs, injectTo: 'head-prepend' }]
    },
    transform: {
      // The text must be seen as it was written, before any other plugin compiles it.
      order: 'pre',
      handler(text, id, target) {
        const isInstalled = id.includes('/node_modules/') || id.startsWith(`${BUILT}/`)
        if (problem || target?.ssr || isInstalled || !SCRIPT.test(id)) return undefined
        try {
          return markPlaces(posix.relative(config.root, id), text)
        } catch (error) {
          // Vite reports real mistakes. The parts of a file that only this parser refuses are shown without a line.
          if (error instanceof SyntaxError) return undefined
          throw error
        }
      },
    },
  }
}
