import type { Sample } from '#machines/core/game.ts'
import { parseLink } from './link.ts'
import type { TicTacToeEvent, TicTacToeSnapshot } from './machine.ts'
import type { Settings } from './players.ts'
import { positionOf } from './round.ts'
import { rulesOf } from './rules/boards.ts'

const configure = (label: string, settings: Partial<Settings>): Sample<TicTacToeEvent> => ({
  label,
  event: { type: 'CONFIGURE', settings },
})

export default {
  PLAY(snapshot: TicTacToeSnapshot): Sample<TicTacToeEvent>[] {
    const rules = rulesOf(snapshot.context.settings.board)
    const squares = snapshot.hasTag('ready') ? positionOf(snapshot.context).legal : []
    return squares.map((square) => ({ label: rules.names[square] ?? '', event: { type: 'PLAY', square } }))
  },
  SHOW: (snapshot: TicTacToeSnapshot): Sample<TicTacToeEvent>[] =>
    snapshot.context.round.moves.map((_, index) => ({
      label: String(index + 1),
      event: { type: 'SHOW', ply: index + 1 },
    })),
  REPLAY: ({ context: { round, shown } }: TicTacToeSnapshot): Sample<TicTacToeEvent>[] => [
    { label: '', event: { type: 'REPLAY', ply: (shown ?? round.moves.length) - 1 } },
  ],
  LINK: ({ context }: TicTacToeSnapshot): Sample<TicTacToeEvent>[] => {
    const { settings, round } = parseLink('moves=5,1,9', context)
    return [{ label: '', event: { type: 'LINK', link: { settings, round: { ...round, counts: false } } } }]
  },
  PROGRESS: (): Sample<TicTacToeEvent>[] => [],
  CONFIGURE: ({ context: { settings } }: TicTacToeSnapshot): Sample<TicTacToeEvent>[] => [
    settings.opponent === 'friend'
      ? configure('computer', { opponent: 'easy' })
      : configure('friend', { opponent: 'friend' }),
  ],
}
