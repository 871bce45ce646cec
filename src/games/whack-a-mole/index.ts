import { defineGame } from '#games/defineGame.ts'
import { scoresLedger } from '#machines/core/scores.ts'
import { moleFormat } from '#machines/whack-a-mole/format.ts'
import { moleMachine, type MoleSnapshot } from '#machines/whack-a-mole/machine.ts'
import { frameClock } from '#actors/frames.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import MoleGame from './MoleGame.vue'

export default defineGame({
  machine: moleMachine.provide({ actors: { clock: frameClock } }),
  input: (base) => base,
  format: moleFormat,
  ledger: scoresLedger,
  toSave: ({ context: { difficulty } }: MoleSnapshot) => ({ settings: { difficulty }, progress: null }),
  view: MoleGame,
  statistics: scoreStatistics('Top score', (percent) => `${percent}%`),
})
