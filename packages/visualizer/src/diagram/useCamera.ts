import { ref, shallowRef, watch, type Ref } from 'vue'
import type { Box, Point } from '../chart/layoutSource.ts'
import type { Size } from '../layout/rows.ts'
import { fit, frame, open, pan, reveal, settle, zoom, type Camera } from './camera.ts'
import { followedBoxes, findBox } from './following.ts'
import type { Marks } from './marks.ts'
import type { Scene } from './scene.ts'

export interface CameraControl {
  camera: Readonly<Ref<Camera>>
  /** The camera glides when it follows the machine, and jumps when it follows a finger or a new drawing. */
  isGliding: Readonly<Ref<boolean>>
  fit: () => void
  pan: (by: Point) => void
  zoom: (factor: number, around?: Point) => void
  reveal: (box: Box) => void
  /** Fits a part of the drawing into view, as far as it can still be read. */
  frame: (box: Box) => void
  /** Keeps a state in view in the next scene, in place of the active one. */
  holdOn: (path: string) => void
}

/** Points the camera at what happens in a scene, and lets the person move it. */
export function useCamera(
  scene: Readonly<Ref<Scene | undefined>>,
  room: Readonly<Ref<Size | undefined>>,
  marks: Marks,
): CameraControl {
  const camera = shallowRef<Camera>({ x: 0, y: 0, scale: 1 })
  const isGliding = ref(false)
  let scaling: 'opened' | 'fitted' | 'chosen' = 'opened'
  let heldPath: string | undefined
  let lastEntered: string[] = []

  function move(to: (bounds: Box, room: Size) => Camera, glides = false): void {
    if (!scene.value || !room.value) return
    const next = to(scene.value.bounds, room.value)
    const { x, y, scale } = camera.value
    if (next.x === x && next.y === y && next.scale === scale) return
    isGliding.value = glides
    camera.value = next
  }

  function show(box: Box | undefined, glides = true): void {
    if (box) move((bounds, size) => reveal(camera.value, box, bounds, size), glides)
  }

  /** The boxes come in rising order of importance, so the last one is sure to be in view. */
  function follow(glides: boolean): void {
    if (scene.value)
      for (const box of followedBoxes(scene.value, marks.active, lastEntered)) show(box, glides)
  }

  watch([scene, room], ([now], [before]) => {
    if (!now) return
    // A new version of the chart leaves the view where it is.
    if (before && before.states[0]?.state !== now.states[0]?.state)
      return move((bounds, size) => pan(camera.value, [0, 0], bounds, size))
    move((bounds, size) =>
      scaling === 'chosen'
        ? settle(camera.value, bounds, size)
        : (scaling === 'fitted' ? fit : open)(bounds, size),
    )
    if (heldPath === undefined) follow(false)
    else show(findBox(now, { kind: 'state', id: heldPath }), false)
    heldPath = undefined
  })

  watch(
    () => marks.active,
    (now, before) => {
      const entered = now.filter((path) => !before.includes(path))
      if (entered.length === 0) return
      lastEntered = entered
      follow(true)
    },
  )

  watch(
    () => marks.refused[0],
    (id) =>
      show(id === undefined ? undefined : scene.value && findBox(scene.value, { kind: 'transition', id })),
  )

  return {
    camera,
    isGliding,
    fit() {
      scaling = 'fitted'
      move(fit, true)
    },
    pan: (by) => move((bounds, size) => pan(camera.value, by, bounds, size)),
    zoom(factor, around) {
      scaling = 'chosen'
      move(
        (bounds, size) =>
          zoom(camera.value, factor, around ?? [size.width / 2, size.height / 2], bounds, size),
        !around,
      )
    },
    reveal: show,
    frame(box) {
      scaling = 'chosen'
      move((_, size) => frame(box, size), true)
    },
    holdOn: (path) => (heldPath = path),
  }
}
