import * as v from 'valibot'
import type { SaveFormat } from '#machines/core/game.ts'
import { settingsProfile } from '#machines/core/profile.ts'
import { parse } from '#machines/core/schema.ts'
import type { TicTacToeSnapshot } from './machine.ts'
import { sharedMatchSchema } from './match/schema.ts'
import { findCurrent, selectTable } from './match/select.ts'
import { dealRound, DEFAULT_SETTINGS } from './match/settings.ts'
import type { SharedMatch } from './match/shared.ts'
import { migrateMatch, migrateSave } from './migrations.ts'
import { LEVELS, MARKS } from './players.ts'
import { isUnderWay, ORIGINS } from './round.ts'
import { FORMAT_VERSION, resumeRound, saveRound, type TicTacToeSave } from './save.ts'

const text = v.string()
const mark = v.picklist(MARKS)

const settings = v.object({
  board: text,
  names: v.tuple([text, text]),
  ids: v.tuple([v.nullable(text), v.nullable(text)]),
  symbol: mark,
  firstSymbol: mark,
  opponent: v.picklist(['friend', ...LEVELS]),
  starts: v.picklist([...MARKS, 'alternate']),
})

const round = v.object({
  id: text,
  origin: v.picklist(ORIGINS),
  first: mark,
  moves: text,
  undone: text,
  assisted: v.boolean(),
  eligible: v.boolean(),
  recorded: v.nullable(text),
})

// Choosing the shape by its field lets an error name the field that is wrong.
const progress = v.lazy((raw) =>
  v.is(v.object({ match: v.unknown() }), raw) ? v.object({ match: sharedMatchSchema }) : round,
)

const saveSchema = v.object({ settings, progress: v.nullable(progress) })

/** What a reload must bring back. After Goodbye, that is the round which Play again would begin. */
export function toSave(game: TicTacToeSnapshot): TicTacToeSave {
  const { settings, round, match } = selectTable(game)
  if (!game.matches('goodbye')) return { settings, progress: match ? { match } : saveRound(round) }

  const matchSnapshot = game.children.match?.getSnapshot()
  const here = matchSnapshot && findCurrent(matchSnapshot, 'here')?.getSnapshot()
  const hadMove = here?.matches({ round: 'begun' }) ?? false
  return { settings, progress: saveRound(dealRound(round.id, settings, { first: round.first, hadMove })) }
}

export const ticTacToeFormat: SaveFormat<TicTacToeSave> = {
  version: FORMAT_VERSION,
  parseSave(raw, version) {
    const save = version === 1 ? migrateSave(raw) : parse(saveSchema, raw)
    resumeRound(save, '')
    return save
  },
  // The board, the opponent and the symbol go with the round, so each tab has its own.
  profile: {
    ...settingsProfile<TicTacToeSave>(
      { settings: DEFAULT_SETTINGS, progress: null },
      { typed: ['names', 'ids'], chosen: ['starts', 'firstSymbol'] },
    ),
    addedFields: ['firstSymbol'],
  },
  isUnderWay: (save) => isUnderWay(resumeRound(save, '')),
}

/** Reads one of the matches that all tabs share. Throws an error that names the cause. */
export const parseMatch = (raw: unknown, version: number): SharedMatch =>
  version === 1 ? migrateMatch(raw) : parse(sharedMatchSchema, raw)
