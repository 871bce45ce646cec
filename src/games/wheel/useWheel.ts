import { createGameComposable } from '#games/useGame.ts'
import type { Scores } from '#machines/core/scores.ts'
import { wheelMachine } from '#machines/wheel/machine.ts'

/** How every component of this game reaches its chart. */
export const useWheel = createGameComposable<typeof wheelMachine, Scores>(wheelMachine)
