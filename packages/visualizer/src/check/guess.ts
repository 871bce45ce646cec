import { listStates, type ChartState, type ChartTransition } from '../chart/model.ts'
import type { BrokenTarget } from '../project/found.ts'

/** How many letters must be added, removed or replaced to turn one text into another. */
function editDistance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index)
  for (const [at, letter] of one.split('').entries()) {
    const next = [at + 1]
    for (const [index, above] of row.slice(1).entries())
      next.push(
        Math.min(above + 1, (next[index] ?? 0) + 1, (row[index] ?? 0) + Number(letter !== other[index])),
      )
    row = next
  }
  return row.at(-1) ?? 0
}

/** The path of the state that a target was probably meant for, because it is misspelt or lacks its way there. */
export function guessTarget(chart: ChartState, target: string): string | undefined {
  const key = target.split(/[.#]/).at(-1)?.toLowerCase() ?? ''
  const [nearest] = chart.children
    .flatMap(listStates)
    .map(({ path, name }) => ({ path, distance: editDistance(key, name.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)
  return nearest && nearest.distance <= Math.min(2, key.length / 2) ? nearest.path : undefined
}

/** Gives each state with a broken target a way out, so that one slip is not also reported as dead states or a loop. */
export function withGuesses(chart: ChartState, brokenTargets: BrokenTarget[], state = chart): ChartState {
  const guessed = brokenTargets
    .filter((broken) => broken.state === state.path)
    .map(({ target }): ChartTransition => {
      const guess = guessTarget(chart, target)
      const id = `${state.path}#${target}`
      const targets = guess === undefined ? [] : [guess]
      return {
        id,
        source: state.path,
        targets,
        event: '',
        trigger: 'always',
        guard: { id, name: target },
        actions: [],
      }
    })
  return {
    ...state,
    transitions: [...guessed, ...state.transitions],
    children: state.children.map((child) => withGuesses(chart, brokenTargets, child)),
  }
}
