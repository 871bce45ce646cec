import { createGameComposable } from '#games/useGame.ts'
import type { Scores } from '#machines/core/scores.ts'
import { typingMachine } from '#machines/typing/machine.ts'

/** How every component of this game reaches its chart. */
export const useTyping = createGameComposable<typeof typingMachine, Scores>(typingMachine)
