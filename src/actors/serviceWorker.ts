import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { Workbox } from 'workbox-window'
import { waitFor } from 'xstate'
import type { AppActor } from '#machines/app/machine.ts'
import { finishWrites } from '#storage/database.ts'
import { tabStorage } from '#storage/tab.ts'
import { isEverythingStored } from '#storage/writes.ts'
import { afterPaint } from '#ui/paint.ts'
import { reloadHolds } from './holds.ts'
import { keptLink, restoreKeptLink } from './keptLink.ts'

const SCRIPT = './sw.js'
const CHECK_EVERY_MS = 60 * 60 * 1000
const OFFLINE_NEWS_KEY = 'crosshatch.offlineNews'

/** Registers the service worker, and calls back whenever a new version is installed and waiting. */
async function register(workbox: Workbox, onWaiting: () => void): Promise<void> {
  workbox.addEventListener('waiting', onWaiting)
  // `waiting` comes after a timer, which a background tab delays. A page with a worker need not wait for that.
  workbox.addEventListener('installed', () => {
    if (navigator.serviceWorker.controller) onWaiting()
  })
  // A Workbox watches only one later version. If that one's download fails, a new Workbox must watch for the next.
  workbox.addEventListener('redundant', ({ isExternal }) => {
    if (isExternal) void register(new Workbox(SCRIPT), onWaiting)
  })
  // Where the browser forbids the worker, the app still runs, though only online.
  await workbox.register({ immediate: true }).catch(() => undefined)
}

/** Looks for a new version every hour, when the tab is shown, and when a link cannot be opened. */
function checkRegularly(workbox: Workbox): void {
  function check(): void {
    // The check fails while offline, and the next one tries again.
    if (!document.hidden) workbox.update().catch(() => undefined)
  }
  setInterval(check, CHECK_EVERY_MS)
  useEventListener(document, 'visibilitychange', check)
  watch(keptLink, (link) => link && check())
}

function loadNewVersion(): void {
  tabStorage.set('updated', 'yes')
  restoreKeptLink()
  location.reload()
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
  const workbox = new Workbox(SCRIPT)

  let wasAcceptedHere = false

  /** Once a new version has taken over, at any tab's request, this version's files are gone. */
  async function restart(): Promise<void> {
    if (!wasAcceptedHere) await waitUntilSafe(app)
    await finishWrites()
    if (!isEverythingStored()) return app.send({ type: 'PROBLEM', problem: { code: 'unsafeToReload' } })
    loadNewVersion()
  }

  /** A worker takes control only once it has cached every file. */
  function reportOffline(): void {
    if (serviceWorker.controller && !document.hidden && claimOfflineNews())
      app.send({ type: 'OFFLINE_READY' })
  }

  // The first worker taking control of a first visit is not an update.
  let hasOlderWorker = serviceWorker.controller !== null
  workbox.addEventListener('controlling', () => {
    if (hasOlderWorker) void restart()
    hasOlderWorker = true
    reportOffline()
  })
  useEventListener(document, 'visibilitychange', reportOffline)

  function reportWaiting(): void {
    hasOlderWorker = true
    app.send({ type: 'UPDATE_READY' })
  }

  /** Lets the waiting version take over every tab, or reloads if it already has. */
  async function acceptUpdate(): Promise<void> {
    wasAcceptedHere = true
    if ((await serviceWorker.getRegistration())?.waiting) workbox.messageSkipWaiting()
    else loadNewVersion()
  }

  waitForFirstScreen(app)
    .then(() => register(workbox, reportWaiting))
    .then(() => {
      // Another tab's worker may have taken control while this one was registering.
      hasOlderWorker ||= serviceWorker.controller !== null
      reportOffline()
      checkRegularly(workbox)
    })
    // This rejects only if the app has stopped.
    .catch(() => undefined)

  return () => void acceptUpdate()
}
