import { nextAttempt, type Attempt } from '#machines/core/attempt.ts'
import { DRAFT_TEST_ID, type Editor, type Tool } from './editor.ts'
import type { Hint } from './hint.ts'
import { currentPosition, type History, type Play } from './history.ts'
import { progressId, type Level } from './rules/level.ts'

export const SCREENS = ['level', 'map', 'editor'] as const
export const VIEWS = ['picture', 'text'] as const

/** The moves made so far in a level that the player has not won. */
export interface UnfinishedLevel extends History {
  id: string
  eligible: boolean
}

export interface Context extends Play {
  attempt: Attempt
  /** The unfinished levels, as the tab that last played each one left it. */
  unfinished: readonly UnfinishedLevel[]
  /** The solver's latest answer for the open level. */
  hint: Hint | null
  editor: Editor
  /** Drafts that another draft replaced before they were kept. */
  recovered: readonly Level[]
  tool: Tool
  /** Every id that this visit makes starts with the salt. */
  salt: string
  /** How many times this visit has changed the player's own levels. It numbers the records of those changes. */
  levelChanges: number
  /** How an open level is shown. */
  view: (typeof VIEWS)[number]
  /** The screen that the chart goes to when it starts. */
  startAt: (typeof SCREENS)[number]
}

type OpenLevel = Pick<Context, keyof Play | 'attempt'>

export const isWon = (play: Play): boolean => currentPosition(play).outcome === 'won'

export const isTestingDraft = ({ level }: Play): boolean => level.id === DRAFT_TEST_ID

const findUnfinished = (unfinished: Context['unfinished'], level: Level): UnfinishedLevel | undefined =>
  unfinished.find(({ id }) => id === progressId(level))

/** The unfinished levels, with the open level as it stands in this tab. */
function listUnfinished(context: Context): readonly UnfinishedLevel[] {
  const { level, moves, undone, attempt, unfinished } = context
  const earlier = findUnfinished(unfinished, level)
  const others = unfinished.filter((other) => other !== earlier)
  if (moves === '' || isTestingDraft(context) || isWon(context)) return others
  return [...others, { id: progressId(level), moves, undone, eligible: attempt.eligible }]
}

/** Changes the open level. Only this replaces its entry in `unfinished`, so an idle tab never undoes another's moves. */
export const updatePlay = (context: Context, change: Partial<OpenLevel>): Partial<Context> => ({
  ...change,
  unfinished: listUnfinished({ ...context, ...change }),
})

/** Carries on with a level from where it was left, or starts it if it is not among the unfinished ones. */
export function resumeLevel(level: Level, unfinished: Context['unfinished'], attempt: Attempt): OpenLevel {
  const { moves = '', undone = '', eligible = true } = findUnfinished(unfinished, level) ?? {}
  return { level, moves, undone, attempt: { ...attempt, eligible } }
}

/** Opens another level. The moves of the one that was open are remembered, unless another tab has later ones. */
export function switchLevel(context: Context, level: Level): Partial<Context> {
  const isRemembered = findUnfinished(context.unfinished, context.level) !== undefined
  const unfinished = isRemembered ? context.unfinished : listUnfinished(context)
  return {
    ...resumeLevel(level, unfinished, nextAttempt(context.salt, context.attempt)),
    unfinished,
    hint: null,
  }
}
