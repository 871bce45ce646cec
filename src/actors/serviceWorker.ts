import { waitFor } from 'xstate'
import type { AppActor } from '#machines/app/machine.ts'
import { finishWrites } from '#storage/database.ts'
import { tabStorage } from '#storage/tab.ts'
import { isEverythingStored } from '#storage/writes.ts'
import { afterPaint } from '#ui/paint.ts'
import { reloadHolds } from './holds.ts'

const CHECK_EVERY_MS = 60 * 60 * 1000
const OFFLINE_NEWS_KEY = 'crosshatch.offlineNews'

/** Calls back whenever a new version is installed and waiting. It looks every hour, and when the tab is shown. */
function watchRegistration(registration: ServiceWorkerRegistration, onWaiting: () => void): void {
  function look(): void {
    if (registration.waiting && registration.active) onWaiting()
    registration.installing?.addEventListener('statechange', look)
  }
  registration.addEventListener('updatefound', look)
  look()

  function check(): void {
    // The check fails while offline, and the next one tries again.
    if (!document.hidden) registration.update().catch(() => undefined)
  }
  setInterval(check, CHECK_EVERY_MS)
  document.addEventListener('visibilitychange', check)
}

/** Lets the waiting version take over every tab, or reloads if it already has. */
async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting
  if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' })
  else location.reload()
}

/** Resolves when a reload would take nothing from the player: no dialog is open, and the game has nothing unsaved. */
async function waitUntilSafe(app: AppActor): Promise<void> {
  const { context } = await waitFor(app, (snapshot) => snapshot.matches({ overlay: 'closed' }))
  const game = context.game?.actor
  if (game?.getSnapshot().hasTag('unsaved')) {
    // This rejects if the player leaves the game, which also ends the wait.
    await waitFor(game, (snapshot) => !snapshot.hasTag('unsaved')).catch(() => undefined)
  } else if (reloadHolds.size > 0) await Promise.all(reloadHolds)
  else return
  return waitUntilSafe(app)
}

/** A first visit caches the whole site, which would compete with the game for the network and the processor. */
async function waitForFirstScreen(app: AppActor): Promise<void> {
  if (navigator.serviceWorker.controller || document.hidden) return
  await waitFor(
    app,
    (snapshot) => !snapshot.matches({ game: 'starting' }) && !snapshot.matches({ game: 'loading' }),
  )
  await new Promise<void>(afterPaint)
}

/** Whether this is the first time of asking in this browser. It is no preference, because a backup must not carry it. */
function claimOfflineNews(): boolean {
  try {
    if (localStorage.getItem(OFFLINE_NEWS_KEY)) return false
    localStorage.setItem(OFFLINE_NEWS_KEY, 'told')
    return true
  } catch {
    // Without a way to remember, the news would come at every visit.
    return false
  }
}

/** Registers the service worker and tells the app what becomes of it. Returns the function that accepts an update. */
export function startServiceWorker(app: AppActor): () => void {
  const { serviceWorker } = navigator

  let wasAcceptedHere = false

  /** Once a new version has taken over, at any tab's request, this version's files are gone. */
  async function restart(): Promise<void> {
    if (!wasAcceptedHere) await waitUntilSafe(app)
    await finishWrites()
    if (!isEverythingStored()) return app.send({ type: 'PROBLEM', problem: { code: 'unsafeToReload' } })
    tabStorage.set('updated', 'yes')
    location.reload()
  }

  // The first worker taking control of a first visit is not an update.
  let hasOlderWorker = serviceWorker.controller !== null
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasOlderWorker) void restart()
    hasOlderWorker = true
  })

  function reportWaiting(): void {
    hasOlderWorker = true
    app.send({ type: 'UPDATE_READY' })
  }

  // Where the browser forbids the worker, the app still runs, though only online.
  waitForFirstScreen(app)
    .then(() => serviceWorker.register('./sw.js'))
    .then((registration) => watchRegistration(registration, reportWaiting))
    .catch(() => undefined)

  /** A worker takes control only once it has cached every file. */
  function reportOffline(): void {
    if (serviceWorker.controller && !document.hidden && claimOfflineNews())
      app.send({ type: 'OFFLINE_READY' })
  }
  serviceWorker.addEventListener('controllerchange', reportOffline)
  document.addEventListener('visibilitychange', reportOffline)
  reportOffline()

  return () => {
    wasAcceptedHere = true
    void applyUpdate()
  }
}
