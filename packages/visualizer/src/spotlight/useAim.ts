import { watch, type Ref } from 'vue'
import { findBox } from '../diagram/following.ts'
import { useMarks } from '../diagram/marks.ts'
import type { Scene } from '../diagram/scene.ts'
import type { CameraControl } from '../diagram/useCamera.ts'
import { around } from '../layout/boxes.ts'
import type { Size } from '../layout/rows.ts'
import { isInside, useSpotlight } from './spotlight.ts'
import { useDimming } from './useDimming.ts'

interface Diagram {
  scene: Readonly<Ref<Scene | undefined>>
  room: Readonly<Ref<Size | undefined>>
  control: CameraControl
  unfold: (isWanted: (path: string) => boolean) => void
}

/**
 * Unfolds what the spotlight aims at, and brings it into view. The view stays on it through new drawings, until the
 * machine moves or the function that this returns is called.
 */
export function useAim({ scene, room, control, unfold }: Diagram): () => void {
  const spotlight = useSpotlight()
  const { marks } = useMarks()
  const isDimmed = useDimming()
  const release = (): void => void (spotlight.aim = undefined)

  watch(
    () => spotlight.aim,
    (aim) => aim && unfold((fold) => [aim.state, ...(aim.others ?? [])].some((path) => isInside(path, fold))),
    { immediate: true },
  )

  watch(
    [() => spotlight.aim, scene, room],
    ([aim, now]) => {
      const box = aim && now && findBox(now, { kind: 'state', id: aim.state })
      if (!box) return
      if (aim.others) {
        const shown = now.states.filter(({ state }) =>
          [aim.state, ...(aim.others ?? [])].includes(state.path),
        )
        const labels = now.arrows.filter((arrow) => !isDimmed.arrow(arrow)).map(({ label }) => label)
        control.frame(around([...shown.map((each) => each.box), ...labels]))
      }
      control.reveal((aim.part && findBox(now, aim.part)) ?? box)
    },
    { flush: 'post' },
  )

  watch(() => String(marks.active), release)
  return release
}
