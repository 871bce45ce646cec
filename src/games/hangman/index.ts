import { defineAsyncComponent } from 'vue'
import { defineGame } from '#games/defineGame.ts'
import { t } from './text/game.ts'
import { t as words } from '#locales/words.ts'
import { scoresStatistics } from '#machines/core/scores.ts'
import { hangmanFormat, toSave } from '#machines/hangman/format.ts'
import { hangmanMachine } from '#machines/hangman/machine.ts'
import { BUILT_IN_WORDS, WORD_LIST_ICON } from '#ui/words/builtIn.ts'
import HangmanGame from './HangmanGame.vue'

export default defineGame({
  machine: hangmanMachine,
  input: (base) => ({ ...base, lists: BUILT_IN_WORDS }),
  format: hangmanFormat,
  statistics: scoresStatistics,
  toSave: ({ context }) => toSave(context),
  view: HangmanGame,
  statisticsView: defineAsyncComponent(() => import('./StatisticsView.vue')),
  resetWarning: () => t('resetWarning'),
  dialogs: { words: defineAsyncComponent(() => import('./OwnWordsDialog.vue')) },
  menu: [{ label: () => words('ownWords'), icon: WORD_LIST_ICON, dialog: 'words' }],
})
