import { listStates, type ChartState } from './model.ts'

const MOST_SUGGESTIONS = 5

/** How many letters must be added, removed or replaced to turn one text into another. */
function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index)
  for (const [line, letter] of from.split('').entries()) {
    const above = row
    row = [line + 1]
    for (const [index, other] of to.split('').entries()) {
      const replaced = (above[index] ?? 0) + Number(letter !== other)
      row.push(Math.min(replaced, (above[index + 1] ?? 0) + 1, (row[index] ?? 0) + 1))
    }
  }
  return row.at(-1) ?? 0
}

/** The states whose key is spelt almost like the last key of a path, or contains it, nearest first. */
function statesNear(states: ChartState[], wanted: string): ChartState[] {
  const key = wanted.slice(wanted.lastIndexOf('.') + 1).toLowerCase()
  return states
    .map((state) => ({ state, distance: editDistance(key, state.name.toLowerCase()) }))
    .filter(({ state, distance }) => distance <= 1 + key.length / 4 || state.name.toLowerCase().includes(key))
    .sort((one, other) => one.distance - other.distance)
    .map(({ state }) => state)
}

function listPaths(states: ChartState[]): string {
  const paths = states.slice(0, MOST_SUGGESTIONS).map(({ path }) => `"${path}"`)
  const more = states.length - paths.length
  return paths.join(', ') + (more > 0 ? ` and ${more} more` : '')
}

/** Finds a state by its path, or by its key if no other state has that key. */
export function findState(chart: ChartState, wanted: string): ChartState {
  const states = listStates(chart).slice(1)
  const byPath = states.find(({ path }) => path === wanted)
  if (byPath) return byPath

  const byKey = states.filter(({ name }) => name === wanted)
  if (byKey.length > 1)
    throw new Error(`${chart.name} has several states named "${wanted}"; give a path: ${listPaths(byKey)}`)
  if (byKey[0]) return byKey[0]

  const missing = `${chart.name} has no state "${wanted}"`
  const near = statesNear(states, wanted)
  if (near.length > 0) throw new Error(`${missing}; the nearest names are ${listPaths(near)}`)
  throw new Error(states.length > 0 ? `${missing}; its top states are ${listPaths(chart.children)}` : missing)
}
