import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import type { AppEvent } from '#machines/app/events.ts'

/** Reports when the tab is hidden and when it is shown again. */
export const visibility = fromCallback(({ sendBack }) => {
  const report = (): void =>
    sendBack({ type: document.hidden ? 'PAGE_HIDDEN' : 'PAGE_SHOWN' } satisfies AppEvent)
  report()
  return useEventListener(document, 'visibilitychange', report)
})
