import type { Browser, Page } from '@playwright/test'
import { launchChromium } from '../chromium.ts'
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

export async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  // tsx wraps named functions in a helper, which the functions sent to the page then look for.
  await page.addInitScript('window.__name = (fn) => fn')
  return page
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
