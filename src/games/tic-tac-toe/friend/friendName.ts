import { summarise } from '#actors/history.ts'
import type { LinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import type { Settings } from '#machines/tic-tac-toe/match/settings.ts'
import { tidyName } from '#machines/tic-tac-toe/players.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { matches } from '../actors/matches.ts'

/**
 * Names the friend of a new match by link after the second player, if that name was typed for them. One that has been
 * played under on this device, or that another match has, belongs to someone else.
 */
export async function nameFriend(match: LinkMatch, { names }: Settings): Promise<LinkMatch> {
  const name = tidyName(names[1])
  if (!name) return match
  const [{ people }, others] = await Promise.all([
    summarise('tic-tac-toe', ticTacToeStatistics),
    matches.list(),
  ])
  const isTaken =
    people.idsByName.has(name) ||
    others.some(({ item }) => item.kind === 'link' && tidyName(item.friendName ?? name) === name)
  return isTaken ? match : { ...match, friendName: name }
}
