import type { Sample } from '../core/game.ts'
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
    return squares.map((square) => ({ label: rules.nameOf(square), event: { type: 'PLAY', square } }))
  },
  CONFIGURE: ({ context: { settings } }: TicTacToeSnapshot): Sample<TicTacToeEvent>[] => [
    settings.opponent === 'friend'
      ? configure('computer', { opponent: 'easy' })
      : configure('friend', { opponent: 'friend' }),
  ],
}
