import { createApp, h } from 'vue'
import { createIsland } from '../embed/island.ts'
import { createWorkerLayout } from '../embed/workerLayout.ts'
import type { Host } from '../host.ts'
import { runtimeSources } from '../source/runtime.ts'
import SimulatorPage from './SimulatorPage.vue'

/** Fills an element with the simulator of the project that `statechart open` serves. */
export function showSimulator(container: Element): void {
  const { layOut } = createWorkerLayout()
  const host: Host = {
    layOut: () => layOut,
    laysOutAnyChart: true,
    unfoldsOnEntry: true,
    loadSources: (machine) => Promise.resolve(runtimeSources(machine)),
    guide: () => ({ hidesContext: true }),
    foldsTimeline: () => true,
  }
  createApp(() => h(SimulatorPage, { host })).mount(createIsland(container).root)
}
