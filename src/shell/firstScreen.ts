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

/** index.html paints the splash before any script has arrived. It stays until the game's chart has left `splash`. */
export async function takeOverFirstScreen(app: AppActor): Promise<void> {
  document.querySelector('#first-screen .booting')?.remove()
  if (findPaintedSplash()) await whenPastSplash(app)
  document.getElementById('first-screen')?.remove()
}
