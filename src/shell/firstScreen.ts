import type { AppActor } from '#machines/app/machine.ts'
import { whenLanguageShown } from './language.ts'

// Asking for this once the app is in the page would force a layout.
const landing = document.querySelector('#first-screen .mark')?.getAnimations()[0]

/** The game's splash is the same picture as the page's, so its animation only has to start that much further on. */
function continueSplash(): void {
  const startTime = landing?.startTime
  if (typeof startTime !== 'number') return
  const played = Number(document.timeline.currentTime) - startTime
  document.getElementById('app')?.style.setProperty('--splash-played', `${played}ms`)
}

/**
 * index.html paints the splash before any script has arrived. This removes it in the frame that first shows the game,
 * and passes on a key or a click that came too early for the game to hear.
 */
export function takeOverFirstScreen(app: AppActor): void {
  const screen = document.getElementById('first-screen')
  if (!screen || screen.classList.contains('plain')) return screen?.remove()

  const subscription = app.subscribe((snapshot) => {
    // The splash would cover the alert about a slow upgrade of storage.
    const isUpgrading = snapshot.context.problems.some(({ code }) => code === 'storageUpgrading')
    if (!isUpgrading && (snapshot.matches({ game: 'starting' }) || snapshot.matches({ game: 'loading' })))
      return
    subscription.unsubscribe()
    if (screen.classList.contains('skipped')) snapshot.context.game?.actor.send({ type: 'SKIP' })
    void whenLanguageShown().then(() => {
      continueSplash()
      screen.remove()
    })
  })
}
