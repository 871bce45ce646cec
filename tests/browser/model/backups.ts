import { expect } from '../support/app.ts'
import { exportBackup, importBackup } from '../support/database.ts'

async function backUp(visit, tab) {
  await tab.choose('Statistics')
  visit.backup = { text: await exportBackup(tab), boards: visit.person.rounds.map(({ marks }) => marks) }
  await tab.press('Escape')
}

async function restore(visit, tab) {
  await tab.choose('Statistics')
  await importBackup(tab, visit.backup.text)
  await expect(tab.dialog).toContainText(/Imported|Took|Kept|already here/)
  await tab.press('Escape')
  await tab.skipSplash()
}

/** Backups, imported into the browser that made them and into a new one. */
export const backups = {
  actions: {
    /** Imports the backup that was made last time, which is out of date and must undo nothing. */
    async importOldBackup(visit, tab) {
      await visit.move(tab)
      if (visit.backup) {
        await restore(visit, tab)
        visit.person.imported.push(...visit.backup.boards)
      }
      await backUp(visit, tab)
    },
    async moveToAnotherBrowser(visit, tab) {
      const { person } = visit
      for (const each of visit.tabs) await visit.finishWrites(each)
      await backUp(visit, tab)
      await visit.quit()
      visit.folder += '+'
      const { rounds } = person
      person.rounds = []
      await visit.launch()
      person.rounds = rounds
      // A live seat belongs to the browser that took it.
      person.matches.live = undefined
      await restore(visit, visit.tabs[0])
      await visit.arrive(visit.tabs[0])
    },
  },
}
