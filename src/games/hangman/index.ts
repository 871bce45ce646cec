import { scoresLedger } from '#machines/core/scores.ts'
import { hangmanFormat } from '#machines/hangman/format.ts'
import { hangmanMachine, saveOf } from '#machines/hangman/machine.ts'
import { scoreStatistics } from '#ui/quick/statistics.ts'
import { loadWords, wordListDialog } from '#ui/quick/words.ts'
import type { Game } from '#games/types.ts'
import HangmanGame from './HangmanGame.vue'

const game: Game = {
  machine: hangmanMachine,
  input: loadWords,
  format: hangmanFormat,
  ledger: () => Promise.resolve(scoresLedger),
  saveOf,
  view: HangmanGame,
  statistics: scoreStatistics('Best streak'),
  dialogs: { words: wordListDialog },
}

export default game
