// `crosshatch-visualizer/panel` is the panel as a Vue component, for an app that makes it a part of itself.
export type { Source } from '../chart/model.ts'
export type { ActorGuide, Host, Past, Sample, Samples, WalkthroughStep } from '../host.ts'
export { fromStored, type StoredLayouts } from '../layout/stored.ts'
export { partKey } from '../source/definitions.ts'
export { runtimeSources } from '../source/runtime.ts'
export { default as StatechartPanel } from '../StatechartPanel.vue'
export { translateWith, type Translator } from '../text/define.ts'
export { isSecret, readChildren } from '../values/values.ts'
