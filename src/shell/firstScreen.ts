import { nextTick } from 'vue'
import type { AppActor } from '#machines/app/machine.ts'

const splashAnimations = (root: string): Animation[] =>
  document.querySelector(`${root} .splash`)?.getAnimations({ subtree: true }) ?? []

/** The game's splash is the same picture as the page's, so it only has to carry on from the same moment. */
function continueSplash(): void {
  const begun = splashAnimations('#first-screen')
  for (const [index, animation] of splashAnimations('#app').entries())
    animation.currentTime = begun[index]?.currentTime ?? 0
}

/**
 * index.html paints the splash before any script has arrived. This removes it in the frame that first shows the game,
 * and passes on a key or a click that came too early for the game to hear.
 */
export function takeOverFirstScreen(app: AppActor): void {
  const screen = document.getElementById('first-screen')
  if (!screen || screen.classList.contains('plain')) return screen?.remove()

  const subscription = app.subscribe((snapshot) => {
    if (snapshot.matches({ game: 'starting' }) || snapshot.matches({ game: 'loading' })) return
    subscription.unsubscribe()
    if (screen.classList.contains('skipped')) snapshot.context.game?.actor.send({ type: 'SKIP' })
    void nextTick(() => {
      continueSplash()
      screen.remove()
    })
  })
}
