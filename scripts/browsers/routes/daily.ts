import type { Route } from '../visitor.ts'

const YOUR_TURN = 'html[data-state*=yourTurn] [data-square]'
const SOLVED = 'html[data-state*=solved]'

export const daily: Route = {
  async walk(visitor) {
    await visitor.open('#/?daily')
    await visitor.look('today', YOUR_TURN)
    await visitor.clickOn('[data-square][data-mark=""]')
    await visitor.look('wrong move', 'html[data-state*=refuted]')
    await visitor.click('Try again')
    do {
      await visitor.click('Hint')
      await visitor.clickOn('[data-square]:has(.note)')
      await visitor.see(`${YOUR_TURN}, ${SOLVED}`)
    } while (!(await visitor.has(SOLVED)))
    await visitor.look('solved', SOLVED)
    await visitor.click('Share')
    await visitor.look('share', 'html[data-state*=sharing]')
    await visitor.open('#/?daily=2026-12-01')
    await visitor.look('gomoku', YOUR_TURN)
    await visitor.open('#/?daily=2026-12-05')
    await visitor.look('ultimate', YOUR_TURN)
    await visitor.click('Calendar')
    await visitor.look('calendar', 'html[data-state*=calendar]')
  },
}
