// `crosshatch-visualizer/chart` reads a machine as plain data, lays it out and draws it, with no page.
export {
  listStates,
  listTransitions,
  readChart,
  statePath,
  transitionDefinitions,
  transitionLabel,
  type ChartState,
  type ChartTransition,
} from '../chart/model.ts'
export { eventName } from '../chart/names.ts'
export { chartToSvg } from '../diagram/svg.ts'
export { layOutEveryView } from '../layout/everyView.ts'
export { layOutChart } from '../layout/layOutChart.ts'
export { listDefinitions, partKey, type Definition } from '../source/definitions.ts'
