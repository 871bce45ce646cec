import type { Browser } from '@playwright/test'
import { atLeast, plain, type Figure } from './figure.ts'
import { percentOnTime } from './frames.ts'
import { newPage, withBrowser } from './page.ts'

const WORDS = 30

/** Runs in the page: types its way to the downpour, lets the sky fill, and times the frames. */
async function playRound(crowd: number): Promise<number[]> {
  const box = document.querySelector<HTMLInputElement>('.type-here')
  const gaps: number[] = []
  // The app's own chart has a state `game.running.steady`, which must not be taken for the round's.
  const state = (): string =>
    /(^| )running\.\w+/.exec(document.documentElement.dataset.state ?? '')?.[0] ?? ''
  for (let last = NaN, frames = 0; box && /steady|downpour/.test(state()); frames++) {
    const now = await new Promise(requestAnimationFrame)
    const words = document.querySelectorAll<HTMLElement>('[data-word]')
    if (words.length >= crowd) gaps.push(now - last)
    last = now
    // In the downpour it keeps typing, five letters a second, while that leaves the sky full.
    const mayType = state().includes('steady') || (words.length > crowd && frames % 12 === 0)
    const word = words[0]?.dataset.word
    if (word && mayType) {
      box.value = `${word} `.slice(0, box.value.length + 1)
      box.dispatchEvent(new Event('input'))
    }
  }
  return gaps
}

async function measureRound(browser: Browser, url: string, isPanelOpen: boolean): Promise<Figure[]> {
  const page = await newPage(browser)
  await page.goto(`${url}#/typing`)
  if (isPanelOpen) {
    await page.getByRole('button', { name: 'Statechart' }).click()
    await page.locator('[data-state-id="idle"]').waitFor()
  }
  await page.getByRole('combobox', { name: 'Level' }).selectOption('hard')
  await page.locator('.stage').getByRole('button', { name: 'Start' }).click()
  const gaps = await page.evaluate(playRound, WORDS)
  await page.close()
  const panel = isPanelOpen ? 'statechart panel open' : 'statechart panel closed'
  return [
    plain(`Frames with ${WORDS} or more words falling, ${panel}`, gaps.length),
    atLeast(`On time, ${panel}`, percentOnTime(gaps), 95, '%'),
  ]
}

export const benchTyping = (): Promise<Figure[]> =>
  withBrowser(async (browser, url) => [
    ...(await measureRound(browser, url, false)),
    ...(await measureRound(browser, url, true)),
  ])
