// Playwright cannot drive a stock Firefox. Puppeteer can, and drives Chromium with the same code.
import { launch, type KeyInput, type LaunchOptions } from 'puppeteer-core'
import { ensureChromium, findOnPath, installWithApt } from '../chromium.ts'
import type { Browser } from './browser.ts'

async function drive(options: LaunchOptions): Promise<Browser> {
  const browser = await launch(options)
  const page = await browser.newPage()
  page.on('dialog', (question) => void question.accept())
  return {
    goto: (url) => page.mouse.move(0, 0).then(() => page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    resize: (size) => page.setViewport(size),
    clickAt: ({ x, y }, button) => page.mouse.click(x, y, { button }),
    press: (character) => page.keyboard.press(character as KeyInput),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  }
}

export const startChromium = (): Promise<Browser> =>
  drive({
    executablePath: ensureChromium(),
    // Chromium's sandbox does not start as root.
    args: ['--force-prefers-reduced-motion', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  })

const findFirefox = (): string | undefined =>
  process.env.FIREFOX_PATH ?? findOnPath(['firefox', 'firefox-esr'])

export function startFirefox(): Promise<Browser> {
  if (!findFirefox()) installWithApt('firefox-esr')
  const executablePath = findFirefox()
  if (!executablePath) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.')
  // As on a phone, scroll bars take no room.
  const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1, 'ui.useOverlayScrollbars': 1 }
  return drive({ browser: 'firefox', executablePath, extraPrefsFirefox })
}
