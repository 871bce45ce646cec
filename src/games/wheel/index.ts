import { defineGame } from '#games/defineGame.ts'
import { scoresLedger } from '#machines/core/scores.ts'
import { wheelFormat } from '#machines/wheel/format.ts'
import { saveOf, wheelMachine } from '#machines/wheel/machine.ts'
import { money } from '#machines/wheel/rules/wheel.ts'
import { frameClock } from '#actors/frames.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import WheelGame from './WheelGame.vue'

export default defineGame({
  machine: wheelMachine.provide({ actors: { clock: frameClock } }),
  input: (base) => base,
  format: wheelFormat,
  ledger: scoresLedger,
  toSave: saveOf,
  view: WheelGame,
  statistics: scoreStatistics('Best balance', money),
})
