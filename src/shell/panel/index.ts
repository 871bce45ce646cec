// The past can be reached only from the panel, so the two are fetched together.
export { default as ChartPanel } from './ChartPanel.vue'
export { default as PastGame } from './PastGame.vue'
