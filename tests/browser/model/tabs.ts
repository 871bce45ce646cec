import { expect } from '../support/app.ts'
import { loseConnection } from './mishaps.ts'

const MOST_TABS = 3

async function openTab(visit, tab) {
  if (visit.tabs.length === MOST_TABS) await visit.closeTab(tab)
  return visit.openTab()
}

/** Tabs that open, close and sleep, and a browser that is started again. */
export const tabs = {
  actions: {
    openTab,
    async abandonTab(visit, tab) {
      const abandoned = await openTab(visit, tab)
      await visit.move(abandoned)
      await visit.closeTab(abandoned)
    },
    async playAfterSleep(visit, tab) {
      for (const each of visit.tabs) await loseConnection(visit, each)
      await visit.move(tab)
    },
    async reload(visit, tab) {
      await tab.reload()
      await visit.arrive(tab)
    },
    async restart(visit) {
      await visit.quit()
      await visit.launch()
    },
  },

  checkTab: (_visit, tab) => expect(tab.alert).toBeHidden(),
}
