import { chromium, type Browser, type Page } from '@playwright/test'
import { launchChromium, launchOptions } from '../chromium.ts'
import { hostSite } from '../host.ts'

export async function withBrowser<T>(measure: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  const host = await hostSite()
  const browser = await launchChromium()
  try {
    return await measure(browser, host.url)
  } finally {
    await browser.close()
    await host.stop()
  }
}

const viewport = { width: 1440, height: 900 }

async function prepare(page: Page): Promise<Page> {
  // tsx wraps named functions in a helper, which the functions sent to the page then look for.
  await page.addInitScript('window.__name = (fn) => fn')
  return page
}

export const newPage = async (browser: Browser): Promise<Page> => prepare(await browser.newPage({ viewport }))

/** A page whose storage is on disk, as a user's is. */
export async function newProfile(dir: string): Promise<Page> {
  const context = await chromium.launchPersistentContext(dir, { ...launchOptions(), viewport, locale: 'en' })
  return prepare(await context.newPage())
}

export async function openGame(page: Page, url: string): Promise<void> {
  await page.goto(url)
  await page.locator('[data-square]').first().waitFor()
  await page.evaluate(() => navigator.serviceWorker.ready)
}

export async function chooseFromMenu(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('menuitem', { name }).click()
}
