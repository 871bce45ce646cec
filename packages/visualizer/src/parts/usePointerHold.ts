import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'

/** A pointer that has not moved for this long is parked, and no longer aims at anything. */
const PARKED_MS = 1000

interface PointerHold {
  isHeld: ShallowRef<boolean>
  release: () => void
  /** Give these to `v-on` of the element that must keep still. */
  listeners: Record<string, () => void>
}

/** Tells when a person is aiming at something in a live list, which must then not move. */
export function usePointerHold(): PointerHold {
  const isHeld = shallowRef(false)
  let timer: ReturnType<typeof setTimeout> | undefined

  function release(): void {
    clearTimeout(timer)
    isHeld.value = false
  }

  function hold(): void {
    clearTimeout(timer)
    isHeld.value = true
    timer = setTimeout(release, PARKED_MS)
  }

  onScopeDispose(release)
  return { isHeld, release, listeners: { pointermove: hold, pointerdown: hold, pointerleave: release } }
}
