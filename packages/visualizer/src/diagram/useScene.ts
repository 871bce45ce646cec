import { computed, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { LayOut, Layout } from '../chart/layoutSource.ts'
import type { ChartState } from '../chart/model.ts'
import type { Size } from '../layout/rows.ts'
import type { Marks } from './marks.ts'
import { foldedToFit } from './opening.ts'
import { sceneOf, type Scene } from './scene.ts'
import { layOutFor, shapeOf } from './shape.ts'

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
  room: Readonly<Ref<Size | undefined>>,
  marks: Marks,
  onFailure: (reason: string) => void,
): SceneControl {
  const scene = shallowRef<Scene>()
  const shape = computed(() => room.value && shapeOf(room.value))
  /** The folds once the person has changed them. Until then they are chosen to suit the room. */
  const chosen = ref<string[]>()
  let folded: string[] = []

  watch(
    () => subject.chart,
    () => {
      scene.value = undefined
      chosen.value = undefined
    },
    { flush: 'sync' },
  )

  watch(
    [() => subject.chart, chosen, shape, () => subject.hasDetails],
    async (_now, _before, onCleanup) => {
      if (!room.value) return
      const size = room.value
      let isWanted = true
      onCleanup(() => (isWanted = false))
      const { chart, layOut, hasDetails } = subject
      const layOutOverview = (paths: string[]): Promise<Layout> =>
        layOutFor(shapeOf(size), layOut, chart, { folded: paths, hasDetails: false })
      try {
        const paths = chosen.value ?? (await foldedToFit(chart, marks.active, size, layOutOverview))
        const view = { folded: [...paths], hasDetails }
        const layout = await layOutFor(shapeOf(size), layOut, chart, view)
        if (!isWanted) return
        folded = view.folded
        scene.value = sceneOf(chart, view, layout)
      } catch (error) {
        if (isWanted) onFailure(error instanceof Error ? error.message : String(error))
      }
    },
    { immediate: true },
  )

  function toggleFold(path: string): void {
    const before = chosen.value ?? folded
    const others = before.filter((each) => each !== path)
    chosen.value = before.includes(path) ? others : [...others, path]
  }

  return { scene, toggleFold }
}
