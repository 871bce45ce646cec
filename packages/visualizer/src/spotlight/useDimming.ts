import type { SceneArrow, SceneState } from '../diagram/scene.ts'
import { useSpotlight } from './spotlight.ts'

/** Tells which parts of a drawing have nothing to do with the state in focus. */
export function useDimming(): {
  state: (drawn: SceneState) => boolean
  arrow: (drawn: SceneArrow) => boolean
} {
  const spotlight = useSpotlight()
  return {
    state: ({ state }) => spotlight.focus?.paths.has(state.path) === false,
    arrow: ({ transitions }) => transitions.every(({ id }) => spotlight.focus?.transitions.has(id) === false),
  }
}
