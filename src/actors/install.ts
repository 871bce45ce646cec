import { useEventListener } from '@vueuse/core'
import { fromCallback } from 'xstate'
import type { AppEvent, InstallCommand } from '#machines/app/events.ts'

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPromptEvent
    appinstalled: Event
  }
}

/** Reports that the app is installed or can be, and shows the browser's prompt when it is sent a command. */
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

  const stopOffers = useEventListener('beforeinstallprompt', keepOffer)
  const stopInstalls = useEventListener('appinstalled', reportInstalled)
  return () => {
    stopOffers()
    stopInstalls()
  }
})
