import type { AppActor } from '#machines/app/machine.ts'
import { until } from '#machines/core/until.ts'
import type { Store } from '#storage/store.ts'
import { tabNote } from '#storage/tab.ts'

const CHECK_EVERY_MS = 60 * 60 * 1000

const UNSAFE_TO_RELOAD =
  'Crosshatch has been updated, but reloading would lose what could not be stored. Export a backup from Statistics first.'

/** Waits for the writes under way, and tells whether a reload would now lose nothing. */
async function flush({ database, saves, results }: Store): Promise<boolean> {
  try {
    await database.connection?.transaction(['saves', 'results', 'preferences']).objectStore('saves').count()
  } catch (error) {
    database.fail(error)
  }
  return saves.unstored.size + results.unstored.size === 0
}

/** A tab that an update has reloaded goes straight back to its game, past any splash. */
async function resumeAfterUpdate(app: AppActor): Promise<void> {
  if (!tabNote('updated')) return
  tabNote('updated', '')
  await until(app, (snapshot) => !snapshot.matches({ game: 'loading' }))
  app.getSnapshot().context.session?.actor.send({ type: 'SKIP' })
}

/** Registers the service worker and watches for new versions. */
export function watchUpdates(store: Store, app: AppActor): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return
  const { serviceWorker } = navigator
  const send: AppActor['send'] = (event) => app.send(event)
  void resumeAfterUpdate(app)

  /** Once a new version has taken over, at any tab's request, this version's files are gone. */
  async function restart(): Promise<void> {
    if (!(await flush(store)))
      return send({ type: 'PROBLEM', problem: { text: UNSAFE_TO_RELOAD, reload: true } })
    tabNote('updated', 'yes')
    location.reload()
  }

  // The first worker claiming a first visit is no update.
  let replaceable = serviceWorker.controller !== null
  serviceWorker.addEventListener('controllerchange', () => {
    if (replaceable) void restart()
    replaceable = true
  })

  function watch(registration: ServiceWorkerRegistration): void {
    const look = (): void => {
      if (registration.waiting && registration.active) {
        replaceable = true
        send({ type: 'UPDATE_READY' })
      }
      registration.installing?.addEventListener('statechange', look)
    }
    registration.addEventListener('updatefound', look)
    look()
    const check = (): void => {
      if (!document.hidden) registration.update().catch(() => undefined) // Offline: try again later.
    }
    setInterval(check, CHECK_EVERY_MS)
    document.addEventListener('visibilitychange', check)
  }

  // Where the browser forbids the worker, the app still runs, though only online.
  serviceWorker
    .register('./sw.js')
    .then(watch)
    .catch(() => undefined)
}

/** Lets the waiting version take over every tab, or reloads if it already has. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting
  if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' })
  else location.reload()
}
