import { createGameComposable } from '#games/useGame.ts'
import type { Scores } from '#machines/core/scores.ts'
import { moleMachine } from '#machines/whack-a-mole/machine.ts'

/** How every component of this game reaches its chart. */
export const useWhackAMole = createGameComposable<typeof moleMachine, Scores>(moleMachine)
