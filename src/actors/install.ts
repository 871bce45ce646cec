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

/** Reports that the app is installed, or the browser's offer to install it, and shows the browser's prompt when it is told to. */
export const install = fromCallback<InstallCommand>(({ sendBack, receive }) => {
  let offer: InstallPromptEvent | undefined

  function keepOffer(event: InstallPromptEvent): void {
    event.preventDefault()
    offer = event
    sendBack({ type: 'INSTALL_OFFERED' } satisfies AppEvent)
  }

  // The browser refuses the prompt once the app has been installed some other way.
  receive(() => void offer?.prompt().catch(() => undefined))

  const reportInstalled = (): void => sendBack({ type: 'INSTALLED' } satisfies AppEvent)
  if (matchMedia('(display-mode: standalone)').matches) reportInstalled()

  addEventListener('beforeinstallprompt', keepOffer)
  addEventListener('appinstalled', reportInstalled)
  return () => {
    removeEventListener('beforeinstallprompt', keepOffer)
    removeEventListener('appinstalled', reportInstalled)
  }
})
