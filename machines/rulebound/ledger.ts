import * as v from 'valibot'
import type { Ledger } from '#machines/core/game.ts'
import { parse } from '#machines/core/schema.ts'
import { levelSchema, lineSchema } from './format.ts'
import type { Level } from './rules/level.ts'

/**
 * A win, or a change to the player's own levels. Those are results rather than part of a save so that every tab
 * shares them, and backups merge.
 */
export type RuleboundResult =
  | { type: 'win'; level: string; name: string; moves: string }
  | { type: 'shelve'; keep: Level[]; drop: string[] }

export interface Summary {
  /** By level: its wins, and the fewest moves that one took. */
  wins: Map<string, { name: string; count: number; best: number }>
  kept: Map<string, Level>
}

const deedSchema = v.variant('type', [
  v.object({ type: v.literal('win'), level: v.string(), name: v.string(), moves: lineSchema }),
  v.object({ type: v.literal('shelve'), keep: v.array(levelSchema), drop: v.array(v.string()) }),
])

const summarySchema = v.object({
  wins: v.map(v.string(), v.object({ name: v.string(), count: v.number(), best: v.number() })),
  kept: v.map(v.string(), levelSchema),
})

export const ruleboundLedger: Ledger<RuleboundResult, Summary> = {
  version: 1,
  parseResult: (raw) => parse(deedSchema, raw),
  parseSummary: (raw) => parse(summarySchema, raw),
  emptySummary: () => ({ wins: new Map(), kept: new Map() }),
  outlivesReset: (raw) => (raw as Partial<RuleboundResult> | null)?.type === 'shelve',
  tally({ wins, kept }, deed) {
    if (deed.type === 'win') {
      const { count = 0, best = Infinity } = wins.get(deed.level) ?? {}
      wins.set(deed.level, { name: deed.name, count: count + 1, best: Math.min(best, deed.moves.length) })
    } else {
      for (const id of deed.drop) kept.delete(id)
      for (const level of deed.keep)
        kept.set(level.id, { ...level, solution: level.solution ?? kept.get(level.id)?.solution })
    }
  },
}
