import { fromStoredAttempt, nextAttempt, noAttempt, type Attempt } from '#machines/core/attempt.ts'
import type { Cue, Emitted, GameInput } from '#machines/core/game.ts'
import { BLANK, TRIAL, type Desk } from './editor.ts'
import { read, ruleText } from './engine/position.ts'
import type { Verdict } from './engine/search.ts'
import type { Progress, RuleboundSave, Settings } from './format.ts'
import { positionOf, type Play } from './history.ts'
import type { Deed } from './ledger.ts'
import { LESSONS } from './levels/index.ts'
import { boardOf, type Level } from './rules/level.ts'

export interface Context extends Play {
  attempt: Attempt
  /** The unfinished levels other than this one. */
  parked: Settings['parked']
  salt: string
  desk: Desk
  /** The solver's latest answer, and the moves that it was asked after. */
  hint: { verdict: Verdict; line: string } | null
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
  const { view, parked, draft }: Settings = save?.settings ?? { view: 'picture', parked: [], draft: BLANK }
  const { screen = 'level', ...progress } = save?.progress ?? {}
  const level = save?.progress?.level ?? LESSONS[0] ?? BLANK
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
  const set = [LESSONS, own].find((levels) => levels.some((level) => level.id === id))
  return set?.[set.findIndex((level) => level.id === id) + 1]
}

/** Every unfinished level, this one included. */
export function parkedOf(context: Context): Settings['parked'] {
  const { level, moves, undone, attempt, parked } = context
  const isUnfinished = moves !== '' && level.id !== TRIAL && positionOf(context).outcome !== 'won'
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

export const shelving = ({ salt, shelved }: Context, { keep = [], drop = [] }: Shelving): Emitted<Deed> => ({
  type: 'result',
  id: `${salt}.shelf.${shelved}`,
  data: { type: 'shelve', keep, drop },
})

/** The sound of a step: the most telling thing that it did, if any. */
export function cueOf(before: Play, now: Play): Cue | undefined {
  const [was, is] = [positionOf(before), positionOf(now)]
  const [old, fresh] = [read(boardOf(now.level), was), read(boardOf(now.level), is)]
  const rules = new Set(old.rules.map(ruleText))
  if (is.outcome === 'won') return 'win'
  if (is.outcome === 'crowded' || (old.hasYou && !fresh.hasYou)) return 'lose'
  if (fresh.rules.some((rule) => !rules.has(ruleText(rule)))) return 'pop'
  return fresh.rules.length < rules.size || is.things.length < was.things.length ? 'cool' : undefined
}
