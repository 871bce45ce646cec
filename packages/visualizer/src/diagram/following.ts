import type { Box } from '../chart/layoutSource.ts'
import type { ChartPart } from '../chart/model.ts'
import { around } from '../layout/boxes.ts'
import { sizeOfHeader } from '../layout/rows.ts'
import type { Scene } from './scene.ts'

/** Where a part is drawn, if it is. An open state may be larger than the screen, so its name stands for it. */
export function findBox({ states, arrows }: Scene, { kind, id }: ChartPart): Box | undefined {
  if (kind !== 'state') {
    const words = [...states, ...arrows].flatMap((each) => each.words)
    return words.find(({ part }) => part.kind === kind && part.id === id)?.box
  }
  const found = states.find(({ state }) => state.path === id)
  if (!found) return undefined
  const { width, height } = sizeOfHeader(found.state, [])
  return [found.box[0], found.box[1], width, height]
}

/**
 * What the view should show of the active states, in rising order of importance. The last is the first state that was
 * just entered, so that in a parallel chart the view goes to the region that changed.
 */
export function followedBoxes({ states, arrows }: Scene, active: string[], entered: string[]): Box[] {
  const innermost = states.filter(
    ({ state, form }) => (form === 'leaf' || form === 'folded') && active.includes(state.path),
  )
  const changed = innermost.filter(({ state }) =>
    entered.some((path) => path === state.path || path.startsWith(`${state.path}.`)),
  )
  const followed = changed.length > 0 ? changed : innermost
  const [first] = followed
  if (!first) return []
  const waysOut = arrows.filter(({ from }) => from === first.state.path).map(({ label }) => label)
  return [around(followed.map(({ box }) => box)), around([first.box, ...waysOut]), first.box]
}
