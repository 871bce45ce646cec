import { readChart, type ChartState } from 'crosshatch-visualizer/chart'
import { fileURLToPath } from 'node:url'
import { runnerImport, type Plugin } from 'vite'
import { cachedLayouts } from './cache.ts'

const INDEX = 'virtual:chart-layouts'

interface Charts {
  byId: Map<string, ChartState>
  files: string[]
}

async function readCharts(): Promise<Charts> {
  const file = fileURLToPath(new URL('./machines.ts', import.meta.url))
  const { module, dependencies } = await runnerImport<typeof import('./machines.ts')>(file)
  const byId = new Map<string, ChartState>()
  for (const machine of new Set(module.machines)) {
    if (byId.has(machine.id))
      throw new Error(
        `Two machines have the id "${machine.id}". Their layouts are found by id, so each needs its own.`,
      )
    byId.set(machine.id, readChart(machine))
  }
  return { byId, files: dependencies.filter((path) => !path.includes('?')) }
}

/** `virtual:chart-layouts` maps the id of each machine under machines/ to a function that loads its layouts. */
export function storedLayouts(): Plugin {
  let charts: Promise<Charts> | undefined
  return {
    name: 'crosshatch:stored-layouts',
    watchChange: () => (charts = undefined),
    resolveId: { filter: { id: /^virtual:chart-layouts/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${INDEX}`) },
      async handler(id) {
        const { byId, files } = await (charts ??= readCharts())
        for (const file of files) this.addWatchFile(file)
        const moduleOf = (machineId: string): string => `${INDEX}/${encodeURIComponent(machineId)}-layouts`
        const chart = [...byId].find(([machineId]) => id === `\0${moduleOf(machineId)}`)?.[1]
        if (chart) return `export default ${await cachedLayouts(chart)}`
        const loaders = [...byId.keys()].map(
          (machineId) => `${JSON.stringify(machineId)}: () => import(${JSON.stringify(moduleOf(machineId))})`,
        )
        return `export default { ${loaders.join(', ')} }`
      },
    },
  }
}
