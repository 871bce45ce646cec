import { runnerImport, type Plugin } from 'vite'
import type { AnyStateMachine } from 'xstate'
import { readChart } from '#visualizer/chart.ts'
import { layOut } from './layout.ts'

const isMachine = (value: unknown): value is AnyStateMachine =>
  typeof value === 'object' && value !== null && 'root' in value

/** Importing `machine.ts?layout` gives the coordinates of the machine that the file exports. */
export const chartLayouts = (): Plugin => ({
  name: 'crosshatch:chart-layouts',
  enforce: 'pre',
  load: {
    filter: { id: /\?layout$/ },
    async handler(id) {
      const file = id.replace(/\?layout$/, '')
      const { module, dependencies } = await runnerImport<Record<string, unknown>>(file)
      for (const dependency of [file, ...dependencies]) this.addWatchFile(dependency)
      const machine = Object.values(module).find(isMachine)
      if (!machine) this.error(`${file} exports no machine.`)
      return `export default ${JSON.stringify(await layOut(readChart(machine)))}`
    },
  },
})
