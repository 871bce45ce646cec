import { expect } from '../support/app.ts'
import { changeLanguage, interrupt, loseConnection } from './mishaps.ts'

const inWordsDialog = (visit, tab, act) =>
  visit.inGame(tab, 'typing', async () => {
    await tab.choose('Your own words')
    await act(tab.dialog.getByRole('textbox').first())
  })

/** The word lists of Typing. */
export const words = {
  actions: {
    pasteWords: (visit, tab) =>
      inWordsDialog(visit, tab, async (box) => {
        const { person } = visit
        person.lists.push((person.words = [visit.newWord(), visit.newWord()]))
        const text = person.words.join('\n')
        await box.fill(text)
        await interrupt(visit, tab, () => expect(box).toHaveValue(text), [changeLanguage, loseConnection])
        await tab.button('Use these').click()
      }),
  },

  checkKept: (visit, tab) =>
    inWordsDialog(visit, tab, async (box) => {
      await expect(box).toHaveValue(visit.person.words.join('\n'))
      for (const [word] of visit.person.lists.slice(0, -1)) await expect(tab.dialog).toContainText(word)
      await tab.press('Escape')
    }),
}
