import { until } from '#machines/core/until.ts'
import { parseLink } from '#machines/tic-tac-toe/link.ts'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'

export async function openLink(actor: TicTacToeActor, query: string): Promise<void> {
  await until(actor, (snapshot) => !snapshot.matches('splash'))
  actor.send({ type: 'LINK', link: parseLink(query, actor.getSnapshot().context) })
}
