import { defineGame } from '#games/defineGame.ts'
import { scoresLedger } from '#machines/core/scores.ts'
import { hangmanFormat } from '#machines/hangman/format.ts'
import { hangmanMachine, saveOf } from '#machines/hangman/machine.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import { loadWords, wordListDialog } from '#ui/quick/words.ts'
import HangmanGame from './HangmanGame.vue'

export default defineGame({
  machine: hangmanMachine,
  input: async (base) => ({ ...base, ...(await loadWords()) }),
  format: hangmanFormat,
  ledger: scoresLedger,
  toSave: saveOf,
  view: HangmanGame,
  statistics: scoreStatistics('Best streak'),
  dialogs: { words: wordListDialog },
})
