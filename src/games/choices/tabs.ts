import { nextTick, onUnmounted } from 'vue'

const CHANNEL = 'crosshatch-classroom'

/** A channel does not hear itself, so a tab sends and listens on one. */
let channel: BroadcastChannel | undefined

/** Tabs share a cookie, so when one logs in or out, the others must drop whoever they were showing. */
export const tellOtherTabs = (): void => channel?.postMessage('user')

export function useOtherTabs(forgetUser: () => void): void {
  const own = (channel = new BroadcastChannel(CHANNEL))
  own.onmessage = () => {
    // First, as a page that shows login cards would ask before reloading.
    forgetUser()
    void nextTick(() => location.reload())
  }
  onUnmounted(() => {
    own.close()
    if (channel === own) channel = undefined
  })
}
