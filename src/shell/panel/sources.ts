import { partKey, runtimeSources, type Host } from 'crosshatch-visualizer/panel'
import loaders from 'virtual:sources'

/** Fetches the sources that the build took. If they cannot be had, the running machine gives what it can. */
export const loadSources: Host['loadSources'] = async (machine) => {
  const sources = await loaders
    .get(machine.id)?.()
    .catch(() => undefined)
  return sources ? (part) => sources.default[partKey(part)] : runtimeSources(machine)
}
