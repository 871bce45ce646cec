import { createGameComposable } from '#games/useGame.ts'
import type { Summary } from '#machines/rulebound/ledger.ts'
import { ruleboundMachine } from '#machines/rulebound/machine.ts'

/** How every component of this game reaches its chart. */
export const useRulebound = createGameComposable<typeof ruleboundMachine, Summary>(ruleboundMachine)
