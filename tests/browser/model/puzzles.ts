import { pick } from '#machines/core/random.ts'
import { expect } from '../support/app.ts'
import { interrupt } from './mishaps.ts'
import { TODAY } from './visit.ts'

const DAYS = ['2026-11-30', '2026-12-07', TODAY]

const readBoard = ({ dialog }) =>
  dialog.locator('[data-square]').evaluateAll((all) => all.map(({ dataset }) => dataset.mark || '.').join(''))

const showsBoard = (tab, board) => expect.poll(() => readBoard(tab)).toBe(board)

/** Opens a day's puzzle, which must be as it was left, and closes it after `act`. */
async function inPuzzle(visit, tab, day, act) {
  await visit.goTo(tab, `#/?daily=${day}`)
  await tab.dialog.getByRole('grid').waitFor()
  if (visit.person.puzzles.has(day)) await showsBoard(tab, visit.person.puzzles.get(day))
  await act?.()
  await tab.button('Close').click()
  await tab.dialog.waitFor({ state: 'hidden' })
  await visit.arrive(tab)
}

/** Today's puzzle and earlier ones. */
export const puzzles = {
  actions: {
    playPuzzle(visit, tab) {
      const day = pick(DAYS, visit.random)
      const status = tab.dialog.getByRole('status')
      return inPuzzle(visit, tab, day, async () => {
        if ((await status.textContent()).includes('Solved!')) return
        await tab.button('Hint').click()
        await tab.dialog.getByRole('button', { name: 'keeps the win' }).click()
        await expect(status).toHaveText(/defends at|Solved!/)
        const board = await readBoard(tab)
        visit.person.puzzles.set(day, board)
        await interrupt(visit, tab, () => showsBoard(tab, board))
      })
    },
  },

  async checkKept(visit, tab) {
    for (const day of visit.person.puzzles.keys()) await inPuzzle(visit, tab, day)
  },
}
