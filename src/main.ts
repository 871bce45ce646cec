import '#ui/tokens.css'
import '#ui/base.css'
import { createApp } from 'vue'
import { createActor, fromPromise } from 'xstate'
import { appMachine, type AppEvent } from '#machines/app/machine.ts'
import type { Cue, Session } from '#machines/core/game.ts'
import { HOME } from '#games/home.ts'
import { watchInstall } from '#actors/install.ts'
import { loadPreferences, savePreferences } from '#storage/preferences.ts'
import { openStore } from '#storage/store.ts'
import { tabNote } from '#storage/tab.ts'
import { gameInAddress } from '#shell/address.ts'
import App from '#shell/App.vue'
import { afterPaint } from '#ui/paint.ts'
import { openSession } from '#shell/session.ts'

async function start(): Promise<void> {
  // Storage and the browser can speak before the app's chart exists.
  const early: AppEvent[] = []
  let send = (event: AppEvent): void => void early.push(event)

  const promptInstall = watchInstall(() => send({ type: 'INSTALL_OFFERED' }))
  addEventListener('vite:preloadError', () => {
    const text = 'Part of Crosshatch could not be loaded. Check your connection, then reload.'
    send({ type: 'PROBLEM', problem: { text, reload: true } })
  })
  const store = await openStore((problem) => send({ type: 'PROBLEM', problem }))
  const preferences = await loadPreferences(store.database)

  function playCue(cue: Cue): void {
    if (!app.getSnapshot().context.preferences.sound || document.hidden) return
    // A game without sound is still a game.
    afterPaint(() => void import('#actors/sound.ts').then(({ play }) => play(cue)).catch(() => undefined))
  }

  const machine = appMachine.provide({
    actors: {
      loadGame: fromPromise<Session, string>(async ({ input, signal }) => {
        const entry = input === HOME.id ? HOME : (await import('#games/registry.ts')).entryOf(input)
        const session = await openSession(entry, store, playCue)
        if (signal.aborted) session.close()
        return session
      }),
    },
    actions: {
      savePreferences: ({ context }) => void savePreferences(store.database, context.preferences),
      promptInstall,
      applyUpdate: () => void updates.then((module) => module?.applyUpdate()),
    },
  })
  const app = createActor(machine, { input: { game: gameInAddress() ?? HOME.id, preferences } }).start()
  send = (event) => app.send(event)
  early.forEach(send)
  if (tabNote('chart')) send({ type: 'TOGGLE_CHART' })

  const page = createApp(App, { app, store })
  page.config.errorHandler = (error) => {
    console.error(error)
    send({ type: 'CRASH', error })
  }
  page.mount('#app')

  const route = (): void => void import('#shell/route.ts').then(({ follow }) => follow(app), console.error)
  addEventListener('hashchange', route)
  if (location.hash.length > 2) route()

  const updates = import('#actors/updates.ts').catch(() => undefined)
  ;(await updates)?.watchUpdates(store, app)
}

void start()
