import { scoresLedger } from '#machines/core/scores.ts'
import { wheelFormat } from '#machines/wheel/format.ts'
import { saveOf, wheelMachine } from '#machines/wheel/machine.ts'
import { money } from '#machines/wheel/rules/wheel.ts'
import { frameClock } from '#actors/frames.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import type { Game } from '#games/types.ts'
import WheelGame from './WheelGame.vue'

const game: Game = {
  machine: wheelMachine.provide({ actors: { clock: frameClock } }),
  format: wheelFormat,
  ledger: () => Promise.resolve(scoresLedger),
  saveOf,
  view: WheelGame,
  statistics: scoreStatistics('Best balance', money),
  dialogs: {},
}

export default game
