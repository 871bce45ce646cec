import type { Host } from '#visualizer/host.ts'
import { runtimeSources } from '#visualizer/source/runtime.ts'

export const loadSources: Host['loadSources'] = (machine) => Promise.resolve(runtimeSources(machine))
