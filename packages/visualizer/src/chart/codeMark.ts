import { listStates, type ChartCall, type ChartState } from './model.ts'
import { markOf } from './names.ts'

const listCalls = ({ entry, initialActions, exit, invokes, transitions }: ChartState): ChartCall[] => [
  ...[...entry, ...initialActions, ...exit, ...invokes],
  ...transitions.flatMap(({ guard, actions }) => (guard ? [guard, ...actions] : actions)),
]

/**
 * A picture cannot be clicked for its code, so it carries one number for all the code that is written in the chart,
 * such as `code #4821`. That tells apart charts that differ only in an actor's input or in computed parameters.
 */
export function codeMark(chart: ChartState): string | undefined {
  const written = listStates(chart)
    .flatMap(listCalls)
    .filter(({ fingerprint }) => fingerprint !== undefined)
    .map(({ id, fingerprint }) => [id, fingerprint])
  return written.length > 0 ? `code ${markOf(written)}` : undefined
}
