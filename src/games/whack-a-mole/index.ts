import { scoresLedger } from '#machines/core/scores.ts'
import { moleFormat } from '#machines/whack-a-mole/format.ts'
import { moleMachine, type MoleSnapshot } from '#machines/whack-a-mole/machine.ts'
import { frameClock } from '#actors/frames.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import type { Game } from '#games/types.ts'
import MoleGame from './MoleGame.vue'

const game: Game = {
  machine: moleMachine.provide({ actors: { clock: frameClock } }),
  format: moleFormat,
  ledger: () => Promise.resolve(scoresLedger),
  saveOf: ({ context: { difficulty } }: MoleSnapshot) => ({ settings: { difficulty }, progress: null }),
  view: MoleGame,
  statistics: scoreStatistics('Top score', (percent) => `${percent}%`),
  dialogs: {},
}

export default game
