import type { ChartState } from '../chart/model.ts'

/** What a chart shows of one state, as a text to compare. The code and the data behind its labels are left out. */
export const shapeOf = (state: ChartState): string =>
  JSON.stringify({ ...state, children: state.children.map(({ name }) => name) }, (key, value: unknown) =>
    key === 'fingerprint' || key === 'logic' ? undefined : value,
  )
