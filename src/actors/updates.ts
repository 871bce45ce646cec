import { fromCallback } from 'xstate'
import type { UpdateCommand } from '#machines/app/events.ts'
import type { AppActor } from '#machines/app/machine.ts'
import { tabStorage } from '#storage/tab.ts'

/** Whether this page was loaded by an update. Only the first call can answer true. */
export function takeUpdateFlag(): boolean {
  const wasUpdated = Boolean(tabStorage.get('updated'))
  tabStorage.set('updated', '')
  return wasUpdated
}

/** The service worker. It makes the app work offline, and reports and applies new versions. */
export const updates = fromCallback<UpdateCommand>(({ receive, system }) => {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return
  // The first screen needs none of this, so it is fetched afterwards. The app reports a chunk that fails to load.
  import('./serviceWorker.ts')
    .then(({ startServiceWorker }) => receive(startServiceWorker(system.get('app') as AppActor)))
    .catch(() => undefined)
})
