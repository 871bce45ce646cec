import { nextTick } from 'vue'
import { fromCallback } from 'xstate'
import type { ChoicesEvent, TabsCommand } from '#machines/choices/events.ts'

/** Tabs share a cookie, so when one logs in or out, the others must drop the user whom they were showing. */
export const otherTabs = fromCallback<TabsCommand>(({ sendBack, receive }) => {
  const channel = new BroadcastChannel('crosshatch-classroom')
  receive(() => channel.postMessage('user'))
  channel.onmessage = () => {
    sendBack({ type: 'EXPIRED' } satisfies ChoicesEvent)
    // The login cards must leave the screen first, because the browser may ask before it reloads and the person may refuse.
    void nextTick(() => location.reload())
  }
  return () => channel.close()
})
