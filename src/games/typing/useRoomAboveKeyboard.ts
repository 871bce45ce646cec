import { useEventListener } from '@vueuse/core'
import { onUnmounted } from 'vue'

/** Shrinks the page to what a phone's keyboard leaves visible, so that the whole sky stays in view. */
export function useRoomAboveKeyboard(): void {
  const { style } = document.documentElement
  function fit(): void {
    if (!visualViewport || visualViewport.scale !== 1) return
    style.setProperty('--visible-height', `${visualViewport.height}px`)
    scrollTo(0, 0)
  }
  useEventListener(visualViewport, 'resize', fit)
  onUnmounted(() => style.removeProperty('--visible-height'))
}
