import { expect } from 'vitest'
import { fromCallback } from 'xstate'
import { formatMoveLink, parseMoveLink, toMoveLink } from '#machines/tic-tac-toe/match/link/format.ts'
import { startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { joinMatch, receiveLink } from '#machines/tic-tac-toe/match/link/receive.ts'
import { startGame } from './support.ts'

export const readMoveLink = (link) => parseMoveLink(new URLSearchParams(link).get('match'))

/** A running game that sends and opens the links of its matches as the page does. */
export function linkDevice(name, settings = {}) {
  /** Every copy of a match that has been stored, oldest first. */
  const copies = []
  const storage = fromCallback(({ receive }) => receive(({ match }) => copies.push(match)))
  const game = startGame({ salt: name, link: { actors: { storage } } })
  game.configure({ names: [name, ''], ...settings })

  return {
    ...game,
    copies,
    invite(friendName) {
      const { board, symbol } = game.settings()
      game.openMatch(startLinkMatch(board, symbol, `${name} ${friendName}`))
      game.sendToMatch('RENAME_FRIEND', { name: friendName })
    },
    link() {
      game.sendToMatch('SEND')
      expect(game.current().getSnapshot().hasTag('sent')).toBe(true)
      return formatMoveLink(toMoveLink(game.table().match))
    },
    open(text) {
      const link = readMoveLink(text)
      const known = copies.findLast(({ id }) => id === link.id)
      const { match, note } = known ? receiveLink(link, known) : joinMatch(link)
      game.openMatch(match)
      return note
    },
    can: (type) => game.current().getSnapshot().can({ type }),
    isIn: (state) => game.current().getSnapshot().matches({ open: state }),
    /** The winner of each recorded game, by name or else by role. */
    winners: () => game.results.map(({ data }) => data[data.winner]?.name || data[data.winner]?.role),
  }
}

/** Plays the squares in turn, and returns every link. The last one is left unopened. */
export function exchange(starter, other, squares) {
  const links = []
  for (const [ply, square] of squares.entries()) {
    const mover = ply % 2 === 0 ? starter : other
    if (ply > 0) mover.open(links.at(-1))
    mover.play(square)
    links.push(mover.link())
  }
  return links
}
