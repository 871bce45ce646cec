import type { AppActor } from '#machines/app/machine.ts'
import { errorMessage } from '#machines/core/errors.ts'
import { until } from '#machines/core/until.ts'
import { entryOf, routeOf } from '#games/registry.ts'
import { gameInAddress } from './address.ts'
import type { GameSession } from './session.ts'

const BAD_LINK = 'That link cannot be opened.'

/** Opens the game that the address names, hands it any link, and leads an unknown address home. */
export async function follow(app: AppActor): Promise<void> {
  const address = location.hash
  const entry = entryOf(gameInAddress())
  const isElsewhere = entry !== entryOf(app.getSnapshot().context.game)
  const query = /^#\/?[\w-]*\/?\?(.+)/s.exec(address)?.[1]
  if (isElsewhere || query) {
    app.send({ type: 'CLOSE' })
    if (app.getSnapshot().context.problems.every(({ text }) => text.startsWith(BAD_LINK)))
      app.send({ type: 'DISMISS' })
  }
  if (isElsewhere) app.send({ type: 'NAVIGATE', game: entry.id })

  await until(app, (snapshot) => snapshot.matches({ game: 'running' }))
  const { game, actor } = app.getSnapshot().context.session as GameSession
  if (location.hash !== address) return
  // A splash is for arriving, not for coming back from another game.
  if (isElsewhere) actor.send({ type: 'SKIP' })
  if (query) {
    await game.openLink?.(actor, query).catch((error: unknown) => {
      app.send({ type: 'PROBLEM', problem: { text: `${BAD_LINK} ${errorMessage(error)}` } })
    })
  }
  // From here the save holds the game, and a reload must not go back to a link's position.
  if (location.hash === address) history.replaceState(history.state, '', routeOf(entry))
}
