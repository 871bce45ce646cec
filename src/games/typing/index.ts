import { defineAsyncComponent } from 'vue'
import { frameClock } from '#actors/frames.ts'
import { defineGame } from '#games/defineGame.ts'
import { t } from '#locales/words.ts'
import { scoresStatistics } from '#machines/core/scores.ts'
import { typingFormat } from '#machines/typing/format.ts'
import { typingMachine, type TypingSnapshot } from '#machines/typing/machine.ts'
import { BUILT_IN_WORDS, WORD_LIST_ICON } from '#ui/words/builtIn.ts'
import TypingGame from './TypingGame.vue'

export default defineGame({
  machine: typingMachine.provide({ actors: { clock: frameClock } }),
  input: (base) => ({ ...base, lists: BUILT_IN_WORDS }),
  format: typingFormat,
  statistics: scoresStatistics,
  toSave: ({ context: { settings } }) => ({ settings, progress: null }),
  // The box comes back empty.
  unsavedRound: (game: TypingSnapshot) =>
    game.hasTag('unsaved') ? { ...game.context, typed: '', isComposing: false } : undefined,
  view: TypingGame,
  statisticsView: defineAsyncComponent(() => import('./StatisticsView.vue')),
  dialogs: { words: defineAsyncComponent(() => import('./OwnWordsDialog.vue')) },
  menu: [{ label: () => t('ownWords'), icon: WORD_LIST_ICON, dialog: 'words' }],
})
