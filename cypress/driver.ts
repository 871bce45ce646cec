import type { Driver } from '../tests/journeys/driver.ts'

/** Cypress clears neither IndexedDB nor service workers between tests. */
async function clearSiteData(): Promise<void> {
  const workers = await navigator.serviceWorker.getRegistrations()
  await Promise.all(workers.map((worker) => worker.unregister()))
  await new Promise((resolve, reject) => {
    Object.assign(indexedDB.deleteDatabase('crosshatch'), { onsuccess: resolve, onerror: reject })
  })
}

export const cypressDriver: Driver = {
  open() {
    cy.then(clearSiteData)
    cy.clock()
    cy.visit('/')
  },
  click: (selector, text) => (text ? cy.contains(selector, text) : cy.get(selector)).click(),
  type: (selector, text) => cy.get(selector).type(text),
  tick: (ms) => cy.tick(ms),
  inPage: (run) => cy.window().then((window) => run(window)),
  see: (selector, count, text) =>
    cy.get(text ? `${selector}:contains("${text}")` : selector).should('have.length', count),
}
