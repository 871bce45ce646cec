import { defineAsyncComponent } from 'vue'
import type { GameDialog } from '#games/defineGame.ts'
import type { WordLists } from '#machines/core/words.ts'

export const loadWords = async (): Promise<{ lists: WordLists }> => ({
  lists: (await import('virtual:words')).default,
})

/** The menu entry that both word games have. */
export const wordListDialog: GameDialog = {
  label: () => 'Your own words',
  icon: 'M4 6h16M4 12h10M4 18h7m7-4v6m-3-3h6',
  component: defineAsyncComponent(() => import('./WordListDialog.vue')),
}
