import type { Save } from '#machines/core/game.ts'
import { DEFAULT_SETTINGS, dealRound, seatsFor, type Settings } from './match/settings.ts'
import { toSharedRound, type SharedMatch } from './match/shared.ts'
import { formatMoves, parseMoves } from './notation.ts'
import { writeMoves, type Round } from './round.ts'
import { rulesFor } from './rules/boards.ts'

/** The version of saves, results and stored matches. migrations.ts reads the one before. */
export const FORMAT_VERSION = 2

/** A round on this device as it is stored: its moves are written out, and replayed through the rules on the way back. */
export interface SavedRound extends Pick<
  Round,
  'id' | 'origin' | 'first' | 'assisted' | 'eligible' | 'recorded'
> {
  moves: string
  undone: string
}

export type TicTacToeSave = Save<Settings, SavedRound | { match: SharedMatch }>

export function saveRound(round: Round): SavedRound {
  const { id, origin, first, assisted, eligible, recorded } = round
  const undone = formatMoves(rulesFor(round.board), round.undone)
  return { id, origin, first, moves: writeMoves(round), undone, assisted, eligible, recorded }
}

/** The round in a save, or an empty one with this id. Throws if its moves break the rules. */
export function resumeRound(save: TicTacToeSave | undefined, freshId: string): Round {
  const { settings = DEFAULT_SETTINGS, progress } = save ?? {}
  if (!progress) return dealRound(freshId, settings)
  if ('match' in progress) return toSharedRound(progress.match)
  const rules = rulesFor(settings.board)
  const moves = parseMoves(rules, progress.moves)
  const undone = parseMoves(rules, progress.undone, moves).slice(moves.length)
  return { ...progress, board: settings.board, seats: seatsFor(settings), moves, undone }
}
