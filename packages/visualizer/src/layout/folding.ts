import { listStates, type ChartState } from '../chart/model.ts'
import { canFold } from './rows.ts'

/** An overview with more states than this folds its deeper levels. */
const EASY_TO_READ = 12
/** One with more states than this folds its first level too. */
const TOO_MANY = 48

/** The regions of a parallel state are opened with it, so they do not count as a level. */
function foldedBelow(state: ChartState, levels: number): ChartState[] {
  if (levels < 0) return listStates(state).filter(canFold)
  return state.children.flatMap((child) => foldedBelow(child, levels - Number(state.type !== 'parallel')))
}

const countShown = (state: ChartState, folded: ChartState[]): number =>
  folded.includes(state) ? 0 : state.children.reduce((sum, child) => sum + 1 + countShown(child, folded), 0)

/** The states that are folded when a chart is opened. */
export function foldedAtFirst(chart: ChartState): string[] {
  let folded = foldedBelow(chart, 0)
  for (let levels = 1; folded.length > 0; levels++) {
    const fewer = foldedBelow(chart, levels)
    if (countShown(chart, fewer) > (levels === 1 ? TOO_MANY : EASY_TO_READ)) break
    folded = fewer
  }
  return folded.map(({ path }) => path)
}

/** Leaves out the folds that make no difference to a state, because they are elsewhere or inside another fold. */
export const foldsThatShow = (state: ChartState, folded: string[]): string[] =>
  folded.includes(state.path) ? [state.path] : state.children.flatMap((child) => foldsThatShow(child, folded))

/** Every way in which a state and those inside it can be folded, each as `foldsThatShow` gives it. */
export function everyFolding(state: ChartState): string[][] {
  const open = state.children
    .map(everyFolding)
    .reduce((ways, next) => ways.flatMap((way) => next.map((more) => [...way, ...more])), [[]])
  return canFold(state) ? [...open, [state.path]] : open
}
