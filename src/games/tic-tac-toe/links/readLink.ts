import type { LinkEvents } from '#games/defineGame.ts'
import type { TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import { parseLink, replacesRound } from '#machines/tic-tac-toe/link.ts'
import type { Settings } from '#machines/tic-tac-toe/players.ts'
import { losesMoves, type GameState } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

/** The board that a link such as `play=gomoku` chooses. Unlike a position, it leaves the players as they are. */
export function chosenBoard(link: string): Pick<Settings, 'board'> | undefined {
  const fields = new URLSearchParams(link)
  const name = fields.get('play')?.trim().toLowerCase()
  if (name === undefined || fields.has('board') || fields.has('moves')) return undefined
  return { board: rulesFor(name).id }
}

/** What a link asks of the present game. Throws a `TicTacToeError`. */
export async function readLink(link: string, present: GameState): Promise<LinkEvents<TicTacToeEvent>> {
  const fields = new URLSearchParams(link)
  if (fields.has('room')) return (await import('../live/rooms.ts')).readRoomLink(fields, present)
  const move = fields.get('match')
  if (move !== null) return (await import('./readMoveLink.ts')).readMoveLink(move, present)

  const settings = chosenBoard(link)
  if (settings)
    return { events: [{ type: 'CONFIGURE', settings }], replacesRound: losesMoves(present, settings) }

  const game = parseLink(link, present)
  return { events: [{ type: 'LINK', game }], replacesRound: replacesRound(game, present) }
}
