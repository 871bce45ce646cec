import loaders from 'virtual:sources'
import type { Host } from '#visualizer/host.ts'
import { partKey } from '#visualizer/source/definitions.ts'
import { runtimeSources } from '#visualizer/source/runtime.ts'

/** Fetches the sources that the build took. If they cannot be had, the running machine gives what it can. */
export const loadSources: Host['loadSources'] = async (machine) => {
  const sources = await loaders
    .get(machine.id)?.()
    .catch(() => undefined)
  return sources ? (part) => sources.default[partKey(part)] : runtimeSources(machine)
}
