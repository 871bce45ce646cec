declare module 'virtual:chart-layouts' {
  import type { StoredLayouts } from 'crosshatch-visualizer/panel'

  const loaders: Partial<Record<string, () => Promise<{ default: StoredLayouts }>>>
  export default loaders
}
