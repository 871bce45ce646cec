import { frameClock } from '#actors/frames.ts'
import { defineGame } from '#games/defineGame.ts'
import { scoresStatistics } from '#machines/core/scores.ts'
import { moleFormat } from '#machines/whack-a-mole/format.ts'
import { moleMachine, type MoleSnapshot } from '#machines/whack-a-mole/machine.ts'
import MoleGame from './MoleGame.vue'
import StatisticsView from './StatisticsView.vue'

export default defineGame({
  machine: moleMachine.provide({ actors: { clock: frameClock } }),
  input: (base) => base,
  format: moleFormat,
  statistics: scoresStatistics,
  toSave: ({ context: { difficulty } }) => ({ settings: { difficulty }, progress: null }),
  unsavedRound: (game: MoleSnapshot) => (game.hasTag('unsaved') ? game.context : undefined),
  view: MoleGame,
  statisticsView: StatisticsView,
})
