import * as v from 'valibot'
import type { Save, SaveFormat } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { formatMoves, parseMoves } from './notation.ts'
import { DEFAULT_SETTINGS, LEVELS, MARKS, type Settings } from './players.ts'
import { isUnderWay, newRound, type Round, type Table } from './round.ts'
import { rulesOf } from './rules/boards.ts'

/** A round as it is stored: its moves are written out, and replayed through the rules on the way back. */
type Progress = Omit<Round, 'moves' | 'undone'> & { moves: string; undone: string }

export type TicTacToeSave = Save<Settings, Progress>

const text = v.string()
const mark = v.picklist(MARKS)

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
    }),
  ),
})

export function tableFrom(save: TicTacToeSave | undefined, freshId: string): Table {
  const { settings = DEFAULT_SETTINGS, progress } = save ?? {}
  const rules = rulesOf(settings.board)
  if (!progress) return { settings, round: newRound(freshId, settings) }
  const moves = parseMoves(rules, progress.moves)
  return {
    settings,
    round: { ...progress, moves, undone: parseMoves(rules, progress.undone, moves).slice(moves.length) },
  }
}

export const saveOf = ({ settings, round }: Table): TicTacToeSave => ({
  settings,
  progress: {
    ...round,
    moves: formatMoves(rulesOf(settings.board), round.moves),
    undone: formatMoves(rulesOf(settings.board), round.undone),
  },
})

export const ticTacToeFormat: SaveFormat<TicTacToeSave> = {
  version: 1,
  parseSave(raw) {
    const save = parse(saveSchema, raw)
    tableFrom(save, '')
    return save
  },
  isUnderWay: (save) => isUnderWay(tableFrom(save, '')),
}
