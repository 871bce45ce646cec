import { defineAsyncComponent, h, type Component, type FunctionalComponent } from 'vue'
import type { Scores } from '#machines/core/scores.ts'

/** The statistics of a game that ends in one number: `best` heads its column, and `show` writes it. */
export const scoreStatistics = (best: string, show?: (score: number) => string): Component =>
  defineAsyncComponent(async () => {
    const { default: ScoresView } = await import('./ScoresView.vue')
    const view: FunctionalComponent<{ summary: Scores }> = ({ summary }) =>
      h(ScoresView, { summary, best, show })
    view.props = ['summary']
    return view
  })
