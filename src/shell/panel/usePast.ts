import type { Past } from 'crosshatch-visualizer/panel'
import { useEventListener } from '@vueuse/core'
import { computed, type Ref, type WritableComputedRef } from 'vue'
import { afterPaint } from '#ui/paint.ts'
import { useApp } from '../useApp.ts'

/** The game's view takes the focus when it comes back, which must not take it from the slider. */
function keepFocus(): void {
  const focused = document.activeElement
  function takeBack({ target }: FocusEvent): void {
    if (target instanceof Element && target.closest('.stage') && focused instanceof HTMLElement)
      focused.focus()
  }
  afterPaint(useEventListener('focusin', takeBack))
}

/** Ties the History slider to the app's chart, which alone decides whether the past is on show. */
export function usePast(chosen: Ref<Past | undefined>): WritableComputedRef<Past | undefined> {
  const { snapshot, send } = useApp()
  const isPast = computed(() => snapshot.value.matches({ time: 'past' }))

  return computed({
    get: () => (isPast.value ? chosen.value : undefined),
    set(past) {
      chosen.value = past
      if (past && !isPast.value) send({ type: 'VISIT_PAST' })
      else if (!past && isPast.value) {
        send({ type: 'LEAVE_PAST' })
        keepFocus()
      }
    },
  })
}
