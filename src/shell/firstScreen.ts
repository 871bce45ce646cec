import { waitFor } from 'xstate'
import type { AppActor } from '#machines/app/machine.ts'
import { findPaintedSplash } from '#ui/paintedSplash.ts'
import { whenLanguageShown } from './language.ts'

async function whenPastSplash(app: AppActor): Promise<void> {
  const { context } = await waitFor(app, ({ value }) => value.game !== 'starting' && value.game !== 'loading')
  await whenLanguageShown()
  // A game that is stopped or crashes has no splash either.
  if (context.game)
    await waitFor(context.game.actor, (game) => !game.matches('splash')).catch(() => undefined)
}

/**
 * index.html paints the splash before any script has arrived. It stays until the game's chart has left `splash`, or
 * until it would cover the statechart panel.
 */
export async function takeOverFirstScreen(app: AppActor): Promise<void> {
  document.querySelector('#first-screen .booting')?.remove()
  const panelOpens = waitFor(app, (snapshot) => !snapshot.matches({ panel: 'hidden' }))
  if (findPaintedSplash()) await Promise.race([whenPastSplash(app), panelOpens])
  document.getElementById('first-screen')?.remove()
}
