import { useEventListener } from '@vueuse/core'
import { fromCallback, type AnyActorRef } from 'xstate'
import type { AppEvent, InstallCommand } from '#machines/app/events.ts'
import type { AppActor } from '#machines/app/machine.ts'
import { findPlatform, installsFromMenu } from '#ui/platform.ts'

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

/** Whether it is worth suggesting: the app is not installed, and this browser can install it. */
export function canInstall(system: AnyActorRef['system']): boolean {
  const { install } = (system.get('app') as AppActor).getSnapshot().value
  return install === 'byHand'
    ? installsFromMenu(findPlatform(navigator, isSecureContext))
    : install === 'offered'
}
