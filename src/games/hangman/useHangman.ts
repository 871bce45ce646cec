import { createGameComposable } from '#games/useGame.ts'
import type { Scores } from '#machines/core/scores.ts'
import { hangmanMachine } from '#machines/hangman/machine.ts'

/** How every component of this game reaches its chart. */
export const useHangman = createGameComposable<typeof hangmanMachine, Scores>(hangmanMachine)
