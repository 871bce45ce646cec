import * as v from 'valibot'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { settingsProfile } from '#machines/core/profile.ts'
import { parse } from '#machines/core/schema.ts'
import { formatMoves, parseMoves } from './notation.ts'
import { DEFAULT_SETTINGS, LEVELS, MARKS, type Settings } from './players.ts'
import { isUnderWay, newRound, ORIGINS, type Round, type GameState } from './round.ts'
import { rulesFor } from './rules/boards.ts'

/** A round as it is stored: its moves are written out, and replayed through the rules on the way back. */
interface Progress
  extends
    Pick<Round, 'id' | 'first' | 'assisted'>,
    Partial<Pick<Round, 'origin' | 'recorded' | 'match' | 'resigned'>> {
  moves: string
  undone: string
  /** Whether an ending would be recorded: the round is eligible, and none has been recorded yet. */
  counts: boolean
}

export type TicTacToeSave = Save<Settings, Progress>

const text = v.string()
const mark = v.picklist(MARKS)

const count = v.optional(v.number())
const series = { id: text, game: v.number() }
const matchSchema = v.union([
  v.object({
    ...series,
    kind: v.literal('live'),
    mark: v.nullable(mark),
    token: text,
    names: v.object({ X: text, O: text }),
    memory: v.optional(v.unknown()),
  }),
  v.object({ ...series, kind: v.literal('link'), mark, closing: count, sent: count, takebacks: count }),
])

const saveSchema = v.object({
  settings: v.object({
    board: text,
    names: v.tuple([text, text]),
    symbol: mark,
    opponent: v.picklist(['friend', ...LEVELS]),
    starts: v.picklist([...MARKS, 'alternate']),
  }),
  progress: v.nullable(
    v.object({
      id: text,
      first: mark,
      moves: text,
      undone: text,
      assisted: v.boolean(),
      counts: v.boolean(),
      origin: v.optional(v.picklist(ORIGINS)),
      recorded: v.optional(v.nullable(text)),
      match: v.optional(matchSchema),
      resigned: v.optional(mark),
    }),
  ),
})

export function fromSave(save: TicTacToeSave | undefined, freshId: string): GameState {
  const { settings = DEFAULT_SETTINGS, progress } = save ?? {}
  const rules = rulesFor(settings.board)
  if (!progress) return { settings, round: newRound(freshId, settings) }
  const { id, first, assisted, counts, match, resigned } = progress
  const moves = parseMoves(rules, progress.moves)
  const undone = parseMoves(rules, progress.undone, moves).slice(moves.length)
  // Older saves lack these two fields. The id of a round from a link has always begun this way, and a finished round
  // that no longer counts is taken to have been recorded.
  const {
    origin = id.startsWith('link.') ? 'link' : 'local',
    recorded = !counts && rules.after(moves).outcome ? progress.moves : null,
  } = progress
  return {
    settings,
    round: {
      id,
      origin,
      first,
      moves,
      undone,
      assisted,
      eligible: counts,
      recorded,
      ...(match && { match, resigned }),
    },
  }
}

export function toSave({ settings, round }: GameState): TicTacToeSave {
  const rules = rulesFor(settings.board)
  const { id, origin, first, assisted, eligible, recorded, match, resigned } = round
  const [moves, undone] = [formatMoves(rules, round.moves), formatMoves(rules, round.undone)]
  return {
    settings,
    progress: {
      id,
      first,
      moves,
      undone,
      assisted,
      counts: eligible && recorded === null,
      origin,
      recorded,
      ...(match && { match, resigned }),
    },
  }
}

export const ticTacToeFormat: SaveFormat<TicTacToeSave> = {
  version: 2,
  parseSave(raw) {
    const save = parse(saveSchema, raw)
    fromSave(save, '')
    return save
  },
  // The board, the opponent and the symbol go with the round, so each tab has its own.
  profile: settingsProfile<TicTacToeSave>(
    { settings: DEFAULT_SETTINGS, progress: null },
    { typed: ['names'], chosen: ['starts'] },
  ),
  isUnderWay: (save) => isUnderWay(fromSave(save, '')),
}
