import { frameClock } from '#actors/frames.ts'
import { defineGame } from '#games/defineGame.ts'
import { t } from '#locales/wheel.ts'
import { scoresLedger } from '#machines/core/scores.ts'
import { toSave, wheelFormat } from '#machines/wheel/format.ts'
import { wheelMachine } from '#machines/wheel/machine.ts'
import StatisticsView from './StatisticsView.vue'
import WheelGame from './WheelGame.vue'

export default defineGame({
  machine: wheelMachine.provide({ actors: { clock: frameClock } }),
  input: (base) => base,
  format: wheelFormat,
  ledger: scoresLedger,
  toSave,
  view: WheelGame,
  statistics: StatisticsView,
  resetWarning: () => t('resetWarning'),
})
