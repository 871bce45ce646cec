import { listStates, type ChartState } from '../chart/model.ts'

/** How well a state matches, from 0 for its whole name to 4 for an event that it takes, or -1 if it does not. */
function rank({ name, path, tags = [], transitions }: ChartState, words: string[]): number {
  if ([name, path].some((whole) => whole.toLowerCase() === words.join(' '))) return 0
  let text = ''
  // Without this, all the states inside a match would match too, by their paths.
  const own = [name, ...tags, ...transitions.map(({ trigger }) => trigger)].join(' ').toLowerCase()
  if (!words.some((word) => own.includes(word.slice(word.lastIndexOf('.') + 1)))) return -1
  for (const [index, more] of [[name], [path], tags, [own]].entries()) {
    text += ` ${more.join(' ').toLowerCase()}`
    if (words.every((word) => text.includes(word))) return index + 1
  }
  return -1
}

/** The paths of the states that have every word in their names, paths, tags or events. The best come first. */
export function searchStates(chart: ChartState, text: string): string[] {
  const words = text.toLowerCase().match(/\S+/g)
  if (!words) return []
  return listStates(chart)
    .map((state) => ({ path: state.path, rank: rank(state, words) }))
    .filter((hit) => hit.rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ path }) => path)
}
