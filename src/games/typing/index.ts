import { scoresLedger } from '#machines/core/scores.ts'
import { typingFormat } from '#machines/typing/format.ts'
import { typingMachine, type TypingSnapshot } from '#machines/typing/machine.ts'
import { frameClock } from '#actors/frames.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import { loadWords, wordListDialog } from '#ui/quick/words.ts'
import type { Game } from '#games/types.ts'
import TypingGame from './TypingGame.vue'

const game: Game = {
  machine: typingMachine.provide({ actors: { clock: frameClock } }),
  input: loadWords,
  format: typingFormat,
  ledger: () => Promise.resolve(scoresLedger),
  saveOf: ({ context: { settings } }: TypingSnapshot) => ({ settings, progress: null }),
  view: TypingGame,
  statistics: scoreStatistics('Best score'),
  dialogs: { words: wordListDialog },
}

export default game
