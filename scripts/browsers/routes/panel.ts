import type { Route } from '../visitor.ts'

const drawn = (state: string): string => `[data-state-id="${state}"][aria-current]`

export const panel: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.play(5)
    await visitor.click('Statechart')
    await visitor.look('walk-through', `.viz:has(.walkthrough) ${drawn('playing.oTurn')}`)
    await visitor.click('Skip')
    await visitor.look('beside the game', '.viz:not(:has(.walkthrough))')
    await visitor.fill('.viz [type=range]', '0')
    await visitor.look('the past', 'html[data-state~="time.past"]')
    await visitor.click('Back to the present', 'Fill the window')
    await visitor.look('full', `html[data-state~="panel.full"] ${drawn('playing.oTurn')}`)
    await visitor.click('Legend')
    await visitor.look('legend', '.viz .legend')
    await visitor.click('Close the legend', 'List')
    await visitor.look('list', `li${drawn('playing.oTurn')}`)
    await visitor.clickOn('.viz [data-state-id=splash] button')
    await visitor.look('source', '.source-code .line')
  },
}
