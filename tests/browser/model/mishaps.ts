import { test } from '@playwright/test'
import { pick, shuffled } from '#machines/core/random.ts'
import { App, expect } from '../support/app.ts'
import { closeConnections } from './connections.ts'

const LANGUAGES = { es: 'Español', ar: 'العربية' }

async function chooseLanguage(visit, tab, name, tag) {
  await tab.chooseLanguage(name)
  for (const { page } of visit.tabs) await expect(page.locator('html')).toHaveAttribute('lang', tag)
}

/** Changes the language and changes it back. Another tab does so, because this one may have a dialog open. */
export async function changeLanguage(visit, tab) {
  const other = visit.tabs.find((each) => each !== tab) ?? (await visit.openTab())
  const [tag, name] = pick(Object.entries(LANGUAGES), visit.random)
  await chooseLanguage(visit, other, name, tag)
  await chooseLanguage(visit, new App(other.page, visit.url, tag), 'English', 'en')
}

export const loseConnection = (visit, tab) => closeConnections(tab, visit.random() < 0.5)

const reload = (_visit, tab) => tab.reload()

/** Lets each thing that can befall a tab happen in the middle of a task, and checks the task after each. */
export async function interrupt(visit, tab, check, mishaps = [changeLanguage, reload, loseConnection]) {
  for (const mishap of shuffled(mishaps, visit.random)) {
    await test.step(mishap.name, async () => {
      await mishap(visit, tab)
      await check()
    })
  }
}
