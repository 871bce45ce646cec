import { nextAttempt, type Attempt } from '#machines/core/attempt.ts'
import { DRAFT_TEST_ID, type Editor, type Tool } from './editor.ts'
import type { Hint } from './hint.ts'
import { currentPosition, type History, type Play } from './history.ts'
import type { Level } from './rules/level.ts'

export const SCREENS = ['level', 'map', 'editor'] as const
export const VIEWS = ['picture', 'text'] as const

/** The moves made so far in a level that the player left without winning. */
export interface UnfinishedLevel extends History {
  id: string
  eligible: boolean
}

export interface Context extends Play {
  attempt: Attempt
  /** The unfinished levels other than the open one. */
  unfinished: readonly UnfinishedLevel[]
  /** The solver's latest answer for the open level. */
  hint: Hint | null
  editor: Editor
  tool: Tool
  /** Every id that this visit makes starts with the salt. */
  salt: string
  /** How many times this visit has changed the player's own levels. It numbers the records of those changes. */
  levelChanges: number
  /** The states that the chart goes to when it starts. */
  startAt: { screen: (typeof SCREENS)[number]; view: (typeof VIEWS)[number] }
}

type OpenLevel = Pick<Context, keyof Play | 'unfinished' | 'attempt'>

export const isWon = (play: Play): boolean => currentPosition(play).outcome === 'won'

export const isTestingDraft = ({ level }: Play): boolean => level.id === DRAFT_TEST_ID

/** Every unfinished level, the open one included. */
export function listUnfinished(context: Context): readonly UnfinishedLevel[] {
  const { level, moves, undone, attempt, unfinished } = context
  if (moves === '' || isTestingDraft(context) || isWon(context)) return unfinished
  return [...unfinished, { id: level.id, moves, undone, eligible: attempt.eligible }]
}

/** Carries on with a level from where it was left, or starts it if it is not among the unfinished ones. */
export function resumeLevel(level: Level, unfinished: Context['unfinished'], attempt: Attempt): OpenLevel {
  const earlier = unfinished.find(({ id }) => id === level.id)
  const { moves = '', undone = '', eligible = true } = earlier ?? {}
  return {
    level,
    moves,
    undone,
    unfinished: unfinished.filter((other) => other !== earlier),
    attempt: { ...attempt, eligible },
  }
}

/** Opens another level, and remembers the moves of the one that was open. */
export const switchLevel = (context: Context, level: Level): Partial<Context> => ({
  ...resumeLevel(level, listUnfinished(context), nextAttempt(context.salt, context.attempt)),
  hint: null,
})
