import type { AppActor } from '../../machines/app/machine.ts'
import { reasonOf } from '../../machines/core/errors.ts'
import { until } from '../../machines/core/until.ts'
import type { GameSession } from './session.ts'

/** Hands a link to the game, and leads anything else home. */
export async function follow(app: AppActor): Promise<void> {
  const query = /^#\/?\?(.+)/s.exec(location.hash)?.[1]
  if (query) {
    await until(app, (snapshot) => snapshot.matches({ game: 'running' }))
    const { game, actor } = app.getSnapshot().context.session as GameSession
    app.send({ type: 'CLOSE' })
    await game.openLink?.(actor, query).catch((error: unknown) => {
      app.send({ type: 'PROBLEM', problem: { text: `That link cannot be opened. ${reasonOf(error)}` } })
    })
  }
  // From here the save holds the game, and a reload must not go back to the link's position.
  history.replaceState(null, '', '#/')
}
