import { fromStoredAttempt, nextAttempt, noAttempt, type Attempt } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput } from '#machines/core/game.ts'
import { BLANK_LEVEL, DRAFT_TEST_ID, type Desk } from './editor.ts'
import { readPosition, formatRule } from './engine/position.ts'
import type { SearchResult } from './engine/search.ts'
import type { Progress, RuleboundSave, Settings } from './format.ts'
import { currentPosition, type Play } from './history.ts'
import type { RuleboundResult } from './ledger.ts'
import { BUILT_IN_LEVELS } from './levels/index.ts'
import { getBoard, type Level } from './rules/level.ts'

export interface Context extends Play {
  attempt: Attempt
  /** The unfinished levels other than this one. */
  parked: Settings['parked']
  salt: string
  desk: Desk
  /** The solver's latest answer, and the moves that it was asked after. */
  hint: { verdict: SearchResult; line: string } | null
  /** How many changes to the player's own levels this visit has made. */
  shelved: number
  /** Where the save left off. */
  resumes: Pick<Progress & Settings, 'screen' | 'view'>
}

/** Takes up a level where it was left. */
function takeUp(
  level: Level,
  parked: Settings['parked'],
  attempt: Attempt,
): Pick<Context, keyof Play | 'parked' | 'attempt'> {
  const left = parked.find(({ id }) => id === level.id)
  return {
    level,
    moves: left?.moves ?? '',
    undone: left?.undone ?? '',
    parked: parked.filter((other) => other !== left),
    attempt: { ...attempt, eligible: attempt.eligible && left?.counts !== false },
  }
}

export function contextOf({ salt, save }: GameInput<RuleboundSave>): Context {
  const { view, parked, draft }: Settings = save?.settings ?? {
    view: 'picture',
    parked: [],
    draft: BLANK_LEVEL,
  }
  const { screen = 'level', ...progress } = save?.progress ?? {}
  const level = save?.progress?.level ?? BUILT_IN_LEVELS[0] ?? BLANK_LEVEL
  return {
    ...takeUp(level, parked, nextAttempt(salt, noAttempt(salt))),
    ...progress,
    ...(save?.progress && { attempt: fromStoredAttempt(save.progress.attempt) }),
    salt,
    desk: { draft, past: [], future: [] },
    hint: null,
    shelved: 0,
    resumes: { screen, view },
  }
}

export function levelAfter({ id }: Level, own: readonly Level[] = []): Level | undefined {
  const set = [BUILT_IN_LEVELS, own].find((levels) => levels.some((level) => level.id === id))
  return set?.[set.findIndex((level) => level.id === id) + 1]
}

/** Every unfinished level, this one included. */
export function parkedOf(context: Context): Settings['parked'] {
  const { level, moves, undone, attempt, parked } = context
  const isUnfinished =
    moves !== '' && level.id !== DRAFT_TEST_ID && currentPosition(context).outcome !== 'won'
  return isUnfinished ? [...parked, { id: level.id, moves, undone, counts: attempt.eligible }] : parked
}

export const opened = (context: Context, level: Level): Partial<Context> => ({
  ...takeUp(level, parkedOf(context), nextAttempt(context.salt, context.attempt)),
  hint: null,
})

/** Levels to add to the player's own, and the ids of those to remove. */
export interface Shelving {
  keep?: Level[]
  drop?: string[]
}

export const shelving = (
  { salt, shelved }: Context,
  { keep = [], drop = [] }: Shelving,
): Emitted<RuleboundResult> => ({
  type: 'result',
  id: `${salt}.shelf.${shelved}`,
  data: { type: 'shelve', keep, drop },
})

/** The sound of a step: the most telling thing that it did, if any. */
export function cueOf(before: Play, now: Play): Cue | undefined {
  const [was, is] = [currentPosition(before), currentPosition(now)]
  const [old, fresh] = [readPosition(getBoard(now.level), was), readPosition(getBoard(now.level), is)]
  const rules = new Set(old.rules.map(formatRule))
  if (is.outcome === 'won') return 'win'
  if (is.outcome === 'crowded' || (old.hasYou && !fresh.hasYou)) return 'lose'
  if (fresh.rules.some((rule) => !rules.has(formatRule(rule)))) return 'pop'
  return fresh.rules.length < rules.size || is.things.length < was.things.length ? 'cool' : undefined
}
