import type { Host } from '../host.ts'
import type { Visualizer } from '../options.ts'

/** What the Vite plugin offers to every panel in its page. The app's copy of the package is not the plugin's. */
export interface PluginLink {
  host: Pick<Host, 'loadSources' | 'openInEditor'>
  /** Makes a new panel the one that root actors are attached to. */
  adopt: (visualizer: Visualizer) => Visualizer
}

const LINK = Symbol.for('crosshatch-visualizer.plugin')
const shared = globalThis as Record<symbol, PluginLink | undefined>

export const findPlugin = (): PluginLink | undefined => shared[LINK]

export function offerPlugin(link: PluginLink): void {
  shared[LINK] = link
}
