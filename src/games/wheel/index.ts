import { frameClock } from '#actors/frames.ts'
import { defineGame } from '#games/defineGame.ts'
import { t } from './text/game.ts'
import { scoresStatistics } from '#machines/core/scores.ts'
import { toSave, wheelFormat } from '#machines/wheel/format.ts'
import { wheelMachine } from '#machines/wheel/machine.ts'
import StatisticsView from './StatisticsView.vue'
import WheelGame from './WheelGame.vue'

export default defineGame({
  machine: wheelMachine.provide({ actors: { clock: frameClock } }),
  input: (base) => base,
  format: wheelFormat,
  statistics: scoresStatistics,
  toSave,
  view: WheelGame,
  statisticsView: StatisticsView,
  resetWarning: () => t('resetWarning'),
})
