import { h, type FunctionalComponent } from 'vue'
import type { Scores } from '#machines/core/scores.ts'
import type { ComponentLoader } from '../lazy.ts'

/** The statistics of a game that ends in one number: `best` heads its column, and `show` writes it. */
export const scoreStatistics =
  (best: string, show?: (score: number) => string): ComponentLoader =>
  async () => {
    const { default: ScoresView } = await import('./ScoresView.vue')
    const view: FunctionalComponent<{ summary: Scores }> = ({ summary }) =>
      h(ScoresView, { summary, best, show })
    view.props = ['summary']
    return { default: view }
  }
