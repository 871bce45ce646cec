import type { Plugin } from 'vite'
import { collectSources, type Collection } from './collect.ts'

const INDEX = 'virtual:sources'

/** The bundler names a chunk after the last segment of its module's id. */
const MACHINE_PREFIX = `${INDEX}/sources-`

/** `virtual:sources` maps the id of each machine to a function that fetches the sources of its chart. */
export function chartSources(): Plugin {
  let root = ''
  let collection: Promise<Collection> | undefined
  return {
    name: 'crosshatch:chart-sources',
    configResolved(config) {
      root = config.root
    },
    watchChange() {
      collection = undefined
    },
    resolveId: { filter: { id: /^virtual:sources/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${INDEX}`) },
      async handler(resolved) {
        const id = resolved.slice(1)
        const { machines, files } = await (collection ??= collectSources(root))
        for (const file of files) this.addWatchFile(file)
        if (id !== INDEX)
          return `export default ${JSON.stringify(machines.get(id.slice(MACHINE_PREFIX.length)))}`
        const loaders = [...machines.keys()].map(
          (machine) =>
            `[${JSON.stringify(machine)}, () => import(${JSON.stringify(MACHINE_PREFIX + machine)})]`,
        )
        return `export default new Map([${loaders.join()}])`
      },
    },
  }
}
