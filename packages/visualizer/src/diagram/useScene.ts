import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { LayOut } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import { foldedAtFirst } from '../layout/folding.ts'
import { sceneOf, type Scene } from './scene.ts'
import { layOutFor, type RoomShape } from './shape.ts'

interface Subject {
  readonly chart: ChartState
  readonly layOut: LayOut
  readonly hasDetails: boolean
}

interface SceneControl {
  /** The last scene stays until the next is ready, unless it is of another chart. */
  scene: ShallowRef<Scene | undefined>
  toggleFold: (path: string) => void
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
    (chart) => {
      scene.value = undefined
      folded.value = foldedAtFirst(chart)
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

  return { scene, toggleFold }
}
