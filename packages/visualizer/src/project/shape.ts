import type { ChartAction, ChartState } from '../chart/model.ts'
import { withoutMarks } from '../chart/names.ts'

/** What a chart shows of one state, as a text to compare. The code and the data behind its labels are left out. */
export const shapeOf = (state: ChartState): string =>
  JSON.stringify({ ...state, children: state.children.map(({ name }) => name) }, (key, value: unknown) => {
    if (key === 'fingerprint' || key === 'logic') return undefined
    const { builtIn, name } = Object(value) as ChartAction
    return builtIn ? withoutMarks(name).split(' = ')[0] : value
  })

/** All about one state that decides which others can be entered, as a text to compare. */
export const waysOf = ({ type, initial, historyDefault, transitions }: ChartState): string =>
  JSON.stringify([type, initial, historyDefault, transitions.map(({ guard, targets }) => [!guard, targets])])
