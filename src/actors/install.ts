import { fromCallback } from 'xstate'
import type { AppEvent, InstallCommand } from '#machines/app/events.ts'

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPromptEvent
  }
}

/** Reports the browser's offer to install the app, and shows the browser's prompt when it is told to. */
export const install = fromCallback<InstallCommand>(({ sendBack, receive }) => {
  let offer: InstallPromptEvent | undefined

  function keepOffer(event: InstallPromptEvent): void {
    event.preventDefault()
    offer = event
    sendBack({ type: 'INSTALL_OFFERED' } satisfies AppEvent)
  }

  // The browser refuses the prompt once the app has been installed some other way.
  receive(() => void offer?.prompt().catch(() => undefined))

  addEventListener('beforeinstallprompt', keepOffer)
  return () => removeEventListener('beforeinstallprompt', keepOffer)
})
