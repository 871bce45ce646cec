import { nextAttempt, noAttempt } from '../core/attempt.ts'
import type { Cue, Emitted, GameInput } from '../core/game.ts'
import { BLANK, TRIAL, type Desk } from './editor.ts'
import { read, ruleText } from './engine/position.ts'
import type { Verdict } from './engine/search.ts'
import type { Progress, RuleboundSave } from './format.ts'
import { NO_HISTORY, positionOf, type Play } from './history.ts'
import type { Deed } from './ledger.ts'
import { LESSONS } from './levels/index.ts'
import { boardOf, type Level } from './rules/level.ts'

export interface Context extends Omit<Progress, 'screen' | 'draft'> {
  salt: string
  desk: Desk
  /** The solver's latest answer, and the moves that it was asked after. */
  hint: { verdict: Verdict; line: string } | null
  /** How many changes to the player's own levels this visit has made. */
  shelved: number
  /** Where the save left off. */
  resumes: Pick<Progress, 'screen'> & RuleboundSave['settings']
}

export function contextOf({ salt, save }: GameInput<RuleboundSave>): Context {
  const { screen, draft, ...progress }: Progress = save?.progress ?? {
    screen: 'level',
    level: LESSONS[0] ?? BLANK,
    ...NO_HISTORY,
    attempt: nextAttempt(salt, noAttempt(salt), {}),
    parked: [],
    draft: BLANK,
  }
  const resumes = { screen, view: save?.settings.view ?? 'picture' }
  return { ...progress, salt, desk: { draft, past: [], future: [] }, hint: null, shelved: 0, resumes }
}

export function lessonAfter({ id }: Level): Level | undefined {
  const place = LESSONS.findIndex((lesson) => lesson.id === id)
  return place < 0 ? undefined : LESSONS[place + 1]
}

/** Puts an unfinished level by, and takes up another where it was left. */
export function opened(context: Context, level: Level, event: object): Partial<Context> {
  const { moves, undone, attempt } = context
  const isWorthKeeping = moves !== '' && context.level.id !== TRIAL && positionOf(context).outcome !== 'won'
  const parked = isWorthKeeping
    ? [...context.parked, { id: context.level.id, moves, undone, counts: attempt.counts }]
    : context.parked
  const left = parked.find(({ id }) => id === level.id)
  const next = nextAttempt(context.salt, attempt, event)
  return {
    level,
    moves: left?.moves ?? '',
    undone: left?.undone ?? '',
    parked: parked.filter((other) => other !== left),
    attempt: { ...next, counts: next.counts && left?.counts !== false },
    hint: null,
  }
}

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
