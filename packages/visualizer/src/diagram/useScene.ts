import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { LayOut } from '../chart/layoutSource.ts'
import { listStates, type ChartState } from '../chart/model.ts'
import { foldedAtFirst } from '../layout/folding.ts'
import { canFold } from '../layout/rows.ts'
import { sceneOf, type Scene } from './scene.ts'
import { layOutFor, type RoomShape } from './shape.ts'

interface Subject {
  readonly chart: ChartState
  readonly layOut: LayOut
  readonly hasDetails: boolean
}

interface SceneControl {
  /** The last scene stays until the next is ready. */
  scene: ShallowRef<Scene | undefined>
  toggleFold: (path: string) => void
  unfold: (isWanted: (path: string) => boolean) => void
}

/** Keeps a scene in step with a chart, with the states that the person folds, and with the shape of the room. */
export function useScene(
  subject: Subject,
  shape: Readonly<Ref<RoomShape | undefined>>,
  onFailure: (reason: string) => void,
): SceneControl {
  const scene = shallowRef<Scene>()
  const folded = ref<string[]>([])

  watch(
    () => subject.chart,
    (chart, earlier) => {
      // A new version of a chart keeps the folds of the states that the last one had.
      const known = new Set(earlier && listStates(earlier).map(({ path }) => path))
      const foldable = new Set(listStates(chart).filter(canFold).map(({ path }) => path))
      folded.value = [
        ...folded.value.filter((path) => foldable.has(path)),
        ...foldedAtFirst(chart).filter((path) => !known.has(path)),
      ]
    },
    { immediate: true },
  )

  watch(
    [folded, shape, () => subject.hasDetails],
    async (_now, _before, onCleanup) => {
      if (!shape.value) return
      let isWanted = true
      onCleanup(() => (isWanted = false))
      const { chart, layOut, hasDetails } = subject
      const view = { folded: [...folded.value], hasDetails }
      try {
        const layout = await layOutFor(shape.value, layOut, chart, view)
        if (isWanted) scene.value = sceneOf(chart, view, layout)
      } catch (error) {
        if (isWanted) onFailure(error instanceof Error ? error.message : String(error))
      }
    },
    { immediate: true },
  )

  function toggleFold(path: string): void {
    const others = folded.value.filter((each) => each !== path)
    folded.value = folded.value.includes(path) ? others : [...others, path]
  }

  function unfold(isWanted: (path: string) => boolean): void {
    if (folded.value.some(isWanted)) folded.value = folded.value.filter((path) => !isWanted(path))
  }

  return { scene, toggleFold, unfold }
}
