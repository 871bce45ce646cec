import { createGameComposable } from '#games/useGame.ts'
import type { LocalScores } from '#machines/choices/format.ts'
import { choicesMachine } from '#machines/choices/machine.ts'

/** How every component of this game reaches its chart. */
export const useChoices = createGameComposable<typeof choicesMachine, LocalScores>(choicesMachine)
