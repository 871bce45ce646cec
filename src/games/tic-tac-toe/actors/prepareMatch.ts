import { fromPromise } from 'xstate'
import type { Choice } from '#machines/tic-tac-toe/match/invite.ts'
import { startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import type { SharedMatch } from '#machines/tic-tac-toe/match/shared.ts'
import { nameFriend } from '../friend/friendName.ts'
import { enterRoom, joinByCode, newToken, startRoom } from '../live/rooms.ts'

/** Makes the match that the player has chosen, or finds it. It rejects with a `RoomError`. */
export const prepareMatch = fromPromise<SharedMatch, Choice | null>(async ({ input }) => {
  if (!input) throw new Error('No way to play has been chosen.')
  const { way, table } = input
  switch (way.kind) {
    case 'link':
      return nameFriend(
        startLinkMatch(table.settings.board, table.settings.symbol, newToken()),
        table.settings,
      )
    case 'live':
      return startRoom(table.settings)
    case 'code':
      return joinByCode(way.code, table.match)
    case 'listed':
      return way.match.kind === 'live' ? enterRoom(way.match.room.id, way.match) : way.match
  }
})
