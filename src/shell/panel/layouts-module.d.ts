declare module 'virtual:chart-layouts' {
  import type { StoredLayouts } from '#visualizer/layout/stored.ts'

  const loaders: Partial<Record<string, () => Promise<{ default: StoredLayouts }>>>
  export default loaders
}
