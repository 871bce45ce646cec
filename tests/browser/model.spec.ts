import { pick, seededRandom, shuffled } from '#machines/core/random.ts'
import { expect, test } from './support/app.ts'
import { storedIn } from './support/database.ts'
import { EMPTY_BOARD, isOver } from './support/person.ts'
import { Visit } from './support/visit.ts'

// Random play, edits, tabs, reloads, restarts and imports in a browser profile on disk, checked against `Person`.
// `npm run test:model` runs many more seeds, for longer.
const IS_LONG = process.env.npm_lifecycle_event === 'test:model'
const SEEDS = IS_LONG ? Array.from({ length: 12 }, (_, index) => index + 2) : [1]
const ROUNDS_OF_ACTIONS = IS_LONG ? 5 : 1

const MOST_TABS = 3

async function openEditor(tab) {
  if (await tab.page.getByRole('textbox', { name: 'Name' }).isHidden()) {
    await tab.button('Levels').click()
    await tab.button('Editor').click()
  }
  return tab.page.getByRole('textbox', { name: 'Name' })
}

const ACTIONS = {
  move: (visit, tab) => visit.move(tab),
  async finishGame(visit, tab) {
    do await visit.move(tab)
    while (!isOver(visit.person.roundIn(tab).marks))
  },
  rename: (visit, tab) => tab.rename((visit.person.name = visit.newWord())),
  pasteWords: (visit, tab) =>
    visit.inGame(tab, 'typing', async () => {
      const { person } = visit
      person.lists.push((person.words = [visit.newWord(), visit.newWord()]))
      await tab.choose('Your own words')
      await tab.dialog.getByRole('textbox').first().fill(person.words.join('\n'))
      await tab.button('Use these').click()
    }),
  editDraft: (visit, tab) =>
    visit.inGame(tab, 'rulebound', async () => {
      const name = await openEditor(tab)
      await name.fill((visit.person.draft = visit.newWord()))
      await name.blur()
    }),
  async changeTheme({ person }, tab) {
    person.theme = person.theme === 'dark' ? 'light' : 'dark'
    await tab.choose(person.theme === 'dark' ? 'Dark' : 'Light')
  },
  async toggleSound({ person }, tab) {
    person.isSoundOn = !person.isSoundOn
    await tab.choose('Sound')
  },
  async openTab(visit, tab) {
    if (visit.tabs.length === MOST_TABS) await visit.closeTab(tab)
    await visit.openTab()
  },
  async abandonTab(visit, tab) {
    await ACTIONS.openTab(visit, tab)
    await visit.move(visit.tabs.at(-1))
    await visit.closeTab(visit.tabs.at(-1))
  },
  async reload(visit, tab) {
    await tab.reload()
    await visit.arrive(tab)
  },
  async restart(visit) {
    await visit.quit()
    await visit.launch()
  },
  /** Imports the backup that was made last time, which is out of date and must undo nothing. */
  async importOldBackup(visit, tab) {
    await visit.move(tab)
    if (visit.backup) {
      await visit.restore(tab)
      visit.person.imported.push(...visit.backup.boards)
    }
    await visit.backUp(tab)
  },
  async moveToAnotherBrowser(visit, tab) {
    for (const each of visit.tabs) await storedIn(each, 'saves')
    await visit.backUp(tab)
    await visit.quit()
    visit.folder += '+'
    const { rounds } = visit.person
    visit.person.rounds = []
    await visit.launch()
    visit.person.rounds = rounds
    await visit.restore(visit.tabs[0])
    await visit.arrive(visit.tabs[0])
  },
}

/** What every open tab must show, without a reload. */
async function checkTabs({ person, tabs }) {
  for (const tab of tabs) {
    await tab.hasMarks(person.roundIn(tab)?.marks ?? EMPTY_BOARD)
    await expect(tab.score.getByRole('listitem').first()).toContainText(`${person.name || 'Player 1'}:`)
    await expect(tab.page.locator('html')).toHaveAttribute('data-theme', person.theme)
    await expect(tab.alert).toBeHidden()
  }
}

async function checkTheRest(visit, tab) {
  const { person } = visit
  await tab.hasPlayed(person.gamesPlayed)
  await tab.button('Menu').click()
  await expect(tab.page.getByRole('menuitemcheckbox', { name: 'Sound' })).toBeChecked({
    checked: person.isSoundOn,
  })
  await tab.press('Escape')
  await visit.inGame(tab, 'typing', async () => {
    await tab.choose('Your own words')
    await expect(tab.dialog.getByRole('textbox').first()).toHaveValue(person.words.join('\n'))
    for (const [word] of person.lists.slice(0, -1)) await expect(tab.dialog).toContainText(word)
    await tab.press('Escape')
  })
  await visit.inGame(tab, 'rulebound', async () => expect(await openEditor(tab)).toHaveValue(person.draft))
}

for (const seed of SEEDS) {
  test(`nothing that a person made is lost (seed ${seed})`, async ({ host }, info) => {
    test.setTimeout(120_000 * ROUNDS_OF_ACTIONS)
    const random = seededRandom(seed)
    const visit = new Visit(host.url, info.outputPath('profile'), random)
    await visit.launch()
    for (let round = 0; round < ROUNDS_OF_ACTIONS; round++) {
      // Every action is taken at least once in a round, and some twice.
      const names = [...Object.keys(ACTIONS), 'move', 'rename', 'pasteWords', 'openTab', 'importOldBackup']
      for (const name of shuffled(names, random)) {
        await test.step(name, async () => {
          await ACTIONS[name](visit, pick(visit.tabs, random))
          await checkTabs(visit)
        })
      }
      await ACTIONS.restart(visit)
      await checkTabs(visit)
      await checkTheRest(visit, visit.tabs[0])
    }
    await visit.quit()
  })
}
