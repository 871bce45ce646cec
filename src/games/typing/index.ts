import { defineGame } from '#games/defineGame.ts'
import { scoresLedger } from '#machines/core/scores.ts'
import { typingFormat } from '#machines/typing/format.ts'
import { typingMachine, type TypingSnapshot } from '#machines/typing/machine.ts'
import { frameClock } from '#actors/frames.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import { loadWords, wordListDialog } from '#ui/quick/words.ts'
import TypingGame from './TypingGame.vue'

export default defineGame({
  machine: typingMachine.provide({ actors: { clock: frameClock } }),
  input: async (base) => ({ ...base, ...(await loadWords()) }),
  format: typingFormat,
  ledger: scoresLedger,
  toSave: ({ context: { settings } }: TypingSnapshot) => ({ settings, progress: null }),
  view: TypingGame,
  statistics: scoreStatistics('Best score'),
  dialogs: { words: wordListDialog },
})
