import type { VisualizerOptions } from '../options.ts'

export interface PluginOptions extends Pick<VisualizerOptions, 'open' | 'ticks' | 'pure' | 'mask'> {
  /** A CSS selector for the element to fill. If nothing matches when the first actor is made, the panel docks. */
  container?: string
}

/** Writes the options as code. JSON would lose the regular expressions. */
export function printOptions({ mask = [], ...rest }: PluginOptions): string {
  const names = mask.map((name) => (typeof name === 'string' ? JSON.stringify(name) : String(name)))
  return `{ ...${JSON.stringify(rest)}, mask: [${names.join(', ')}] }`
}
