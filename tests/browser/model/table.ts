import { pick } from '#machines/core/random.ts'
import { expect } from '../support/app.ts'
import { changeLanguage, interrupt, loseConnection } from './mishaps.ts'
import { EMPTY_BOARD, isOver } from './person.ts'

/** Games on this device, and the player's name. */
export const table = {
  actions: {
    move: (visit, tab) => visit.move(tab),
    async finishGame(visit, tab) {
      do await visit.move(tab)
      while (!isOver(visit.person.roundIn(tab).marks))
    },
    async undoSlip(visit, tab) {
      do await visit.move(tab)
      while (isOver(visit.person.roundIn(tab).marks))
      await tab.choose(pick(['New game', 'End play'], visit.random))
      await expect(tab.page.locator('[data-mark=X]')).toHaveCount(0)
      await tab.press('Control+z')
    },
    async rename(visit, tab) {
      const name = (visit.person.name = visit.newWord())
      const box = tab.dialog.getByRole('textbox', { name: 'Your name' })
      await tab.choose('Players and board')
      await box.fill(name)
      await interrupt(visit, tab, () => expect(box).toHaveValue(name), [changeLanguage, loseConnection])
      await tab.button('Done').click()
    },
  },

  async checkTab({ person }, tab) {
    await tab.hasMarks(person.roundIn(tab)?.marks ?? EMPTY_BOARD)
    await expect(tab.score.getByRole('listitem').first()).toContainText(`${person.name || 'Player 1'}:`)
  },

  checkKept: ({ person }, tab) => tab.hasPlayed(person.gamesPlayed),
}
