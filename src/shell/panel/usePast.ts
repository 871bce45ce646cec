import { computed, nextTick, type Ref, type WritableComputedRef } from 'vue'
import type { Past } from '#visualizer/host.ts'
import { useApp } from '../useApp.ts'

/** The game's view takes the focus when it comes back, which must not take it from the slider. */
async function keepFocus(): Promise<void> {
  const focused = document.activeElement
  await nextTick()
  if (focused instanceof HTMLElement) focused.focus()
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
        void keepFocus()
      }
    },
  })
}
