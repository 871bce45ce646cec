import { pick } from '#machines/core/random.ts'
import { expect } from '../support/app.ts'
import { interrupt } from './mishaps.ts'

const nameBox = ({ page }) => page.getByRole('textbox', { name: 'Name' })
const without = (names, name) => names.filter((each) => each !== name)

/** Rulebound comes back on the screen where it was left, so each visit ends on the level map. */
const onMap = (visit, tab, act) =>
  visit.inGame(tab, 'rulebound', async () => {
    await tab.button('Levels').or(tab.button('Editor')).waitFor()
    if (await tab.button('Levels').isVisible()) await tab.button('Levels').click()
    await act()
  })

const inEditor = (visit, tab, act) =>
  onMap(visit, tab, async () => {
    await tab.button('Editor').click()
    await expect(nameBox(tab)).toHaveValue(visit.person.draft)
    await act?.()
    await tab.button('Levels').click()
  })

/** Paints a cell that has not been painted before, so that no two levels have the same map. */
async function draw({ person }, tab) {
  const count = person.levels.length + person.removedLevels.length
  await tab.page.getByRole('radio', { name: 'Word SLIP' }).check()
  await tab.page.getByRole('application').focus()
  const [down, right] = [Math.floor(count / 6), count % 6]
  await tab.press(...Array(down).fill('ArrowDown'), ...Array(right).fill('ArrowRight'), 'Space')
}

const rename = (visit, tab) => nameBox(tab).fill((visit.person.draft = visit.newWord()))

async function keep({ person }, tab) {
  await tab.button('Keep').click()
  await expect(tab.page.locator('.editor').getByRole('status')).toContainText('Kept in your levels')
  person.levels.push((person.editedLevel = person.draft))
}

function setAside(person, name) {
  person.levels = without(person.levels, name)
  person.removedLevels.push(name)
}

const unfoldRemoved = ({ page }) => page.getByRole('button', { name: /^Removed and replaced/ }).click()

/** Rulebound's editor, and the levels that are kept from it. */
export const editor = {
  actions: {
    editDraft: (visit, tab) =>
      inEditor(visit, tab, async () => {
        await rename(visit, tab)
        await interrupt(visit, tab, () => expect(nameBox(tab)).toHaveValue(visit.person.draft))
      }),
    keepNewLevel: (visit, tab) =>
      inEditor(visit, tab, async () => {
        await draw(visit, tab)
        await rename(visit, tab)
        await keep(visit, tab)
      }),
    replaceLevel: (visit, tab) =>
      inEditor(visit, tab, async () => {
        const { person } = visit
        if (person.levels.includes(person.editedLevel)) setAside(person, person.editedLevel)
        await rename(visit, tab)
        await keep(visit, tab)
      }),
    async removeLevel(visit, tab) {
      if (visit.person.levels.length === 0) await editor.actions.keepNewLevel(visit, tab)
      const name = pick(visit.person.levels, visit.random)
      await onMap(visit, tab, async () => {
        await tab.button(`Remove ${name}`).click()
        await expect(tab.button('Put it back')).toBeVisible()
      })
      setAside(visit.person, name)
    },
    async putLevelBack(visit, tab) {
      const { person } = visit
      if (person.removedLevels.length === 0) await editor.actions.removeLevel(visit, tab)
      const name = pick(person.removedLevels, visit.random)
      await onMap(visit, tab, async () => {
        await unfoldRemoved(tab)
        await tab.button(`Put back ${name}`).click()
        await expect(tab.button(`Remove ${name}`)).toBeVisible()
      })
      person.removedLevels = without(person.removedLevels, name)
      person.levels.push(name)
    },
  },

  async checkKept(visit, tab) {
    const { levels, removedLevels } = visit.person
    await inEditor(visit, tab)
    await onMap(visit, tab, async () => {
      for (const name of levels) await expect(tab.button(`Remove ${name}`)).toBeVisible()
      if (removedLevels.length > 0) await unfoldRemoved(tab)
      for (const name of removedLevels) await expect(tab.button(`Put back ${name}`)).toBeVisible()
    })
  },
}
