import { computed, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { LayOut } from '../chart/layoutSource.ts'
import { listStates, type ChartState } from '../chart/model.ts'
import { foldedAtFirst } from '../layout/folding.ts'
import { canFold, type Size } from '../layout/rows.ts'
import type { Marks } from './marks.ts'
import { foldedToFit } from './opening.ts'
import { sceneOf, type Scene } from './scene.ts'
import { layOutFor, shapeOf, type RoomShape } from './shape.ts'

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
  room: Readonly<Ref<Size | undefined>>,
  marks: Marks,
  onFailure: (reason: string) => void,
): SceneControl {
  const scene = shallowRef<Scene>()
  const shape = computed(() => room.value && shapeOf(room.value))
  /** The folds once the person has changed them. Until then they are chosen to suit the room. */
  const chosen = ref<string[]>()
  let drawn: { folded: string[]; shape: RoomShape } | undefined
  let isKeptOpen: ((path: string) => boolean) | undefined
  const folds = (): string[] => chosen.value ?? drawn?.folded ?? []

  async function foldsFor(size: Size): Promise<string[]> {
    if (chosen.value || drawn?.shape === shapeOf(size)) return [...folds()]
    const { chart, layOut } = subject
    const fitting = await foldedToFit(chart, marks.active, size, (folded) =>
      layOutFor(shapeOf(size), layOut, chart, { folded, hasDetails: false }),
    )
    return fitting.filter((path) => !isKeptOpen?.(path))
  }

  watch(
    () => subject.chart,
    (chart, earlier) => {
      if (!scene.value) return
      // A new version of a chart keeps the folds of the states that the last one had.
      const known = new Set(listStates(earlier).map(({ path }) => path))
      const foldable = new Set(
        listStates(chart)
          .filter(canFold)
          .map(({ path }) => path),
      )
      chosen.value = [
        ...folds().filter((path) => foldable.has(path)),
        ...foldedAtFirst(chart).filter((path) => !known.has(path)),
      ]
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
      try {
        const view = { folded: await foldsFor(size), hasDetails }
        const layout = await layOutFor(shapeOf(size), layOut, chart, view)
        if (!isWanted) return
        drawn = { folded: view.folded, shape: shapeOf(size) }
        scene.value = sceneOf(chart, view, layout)
      } catch (error) {
        if (isWanted) onFailure(error instanceof Error ? error.message : String(error))
      }
    },
    { immediate: true },
  )

  function toggleFold(path: string): void {
    const others = folds().filter((each) => each !== path)
    chosen.value = folds().includes(path) ? others : [...others, path]
  }

  function unfold(isWanted: (path: string) => boolean): void {
    isKeptOpen = isWanted
    if (folds().some(isWanted)) chosen.value = folds().filter((path) => !isWanted(path))
  }

  return { scene, toggleFold, unfold }
}
