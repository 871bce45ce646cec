import type { Page } from '@playwright/test'
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { formatBackup } from '#machines/app/backup.ts'
import { pick, seededRandom } from '#machines/core/random.ts'
import { seatPlayers } from '#machines/tic-tac-toe/match/here/people.ts'
import { dealRound, DEFAULT_SETTINGS } from '#machines/tic-tac-toe/match/settings.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import { toResult } from '#machines/tic-tac-toe/result.ts'
import { FORMAT_VERSION } from '#machines/tic-tac-toe/save.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { atLeast, atMost, percentile, plain, type Figure } from './figure.ts'
import { chooseFromMenu, newProfile, openGame } from './page.ts'
import { hostSite } from '../host.ts'

const GAMES = 100_000
const STARTS = 21
/** Only the oldest game is played on this board. */
const RARE_BOARD = 'misere'

/** Random games among 30 people and the computer. */
function backupText(): string {
  const random = seededRandom(1)
  const people = Array.from({ length: 30 }, (_, index) => `Player ${index + 1}`)
  const results = Array.from({ length: GAMES }, (_, game) => {
    const rules = rulesFor(game === 0 ? RARE_BOARD : 'classic')
    const moves: number[] = []
    for (let { legal } = rules.after(moves); legal.length > 0; { legal } = rules.after(moves))
      moves.push(pick(legal, random))
    const names = [pick(people, random), pick(people, random)] as const
    const opponent = pick(['friend', ...LEVELS] as const, random)
    const settings = { ...DEFAULT_SETTINGS, board: rules.id, names, opponent }
    const round = { ...dealRound(`0k3v9xq1m2z8ac.${game}`, settings), moves }
    return {
      ...toResult(round, seatPlayers(settings)),
      game: 'tic-tac-toe',
      version: FORMAT_VERSION,
      at: 1.7e12 + game * 60_000,
    }
  })
  return formatBackup(
    { preferences: null, saves: [], profile: [], matches: [], results, setAside: [] },
    new Date().toISOString(),
  ).join('')
}

/** Runs in the page: notes when the game is ready for its first key. */
function markReady(): void {
  new MutationObserver((_, observer) => {
    if (!document.documentElement.dataset.state?.includes('splash')) return
    performance.mark('ready')
    observer.disconnect()
  }).observe(document, { subtree: true, attributeFilter: ['data-state'] })
}

async function startUp(page: Page, url: string): Promise<number> {
  await page.goto('about:blank')
  await page.goto(url)
  await page.locator('.splash').waitFor()
  const ms = await page.evaluate(() => performance.getEntriesByName('ready')[0]?.startTime ?? NaN)
  await page.waitForTimeout(400)
  return ms
}

/** From the click on the menu item to the frame that shows the total. */
async function openStatistics(page: Page, url: string): Promise<number> {
  await openGame(page, url)
  await page.getByRole('button', { name: 'Menu' }).click()
  return page.getByRole('menuitem', { name: 'Statistics' }).evaluate(async (item: HTMLElement, total) => {
    const start = performance.now()
    item.click()
    while (!document.querySelector('dialog')?.textContent?.includes(total))
      await new Promise(requestAnimationFrame)
    await new Promise((resolve) => setTimeout(resolve))
    return performance.now() - start
  }, GAMES.toLocaleString('en'))
}

/** From the click on the menu item to the frame that shows the first games. */
async function openPastGames(page: Page, url: string): Promise<number> {
  await openGame(page, url)
  await page.getByRole('button', { name: 'Menu' }).click()
  return page.getByRole('menuitem', { name: 'Past games' }).evaluate(async (item: HTMLElement) => {
    const start = performance.now()
    item.click()
    while (!document.querySelector('.past-game')) await new Promise(requestAnimationFrame)
    await new Promise((resolve) => setTimeout(resolve))
    return performance.now() - start
  })
}

/** From choosing the board that only the oldest game has, to the frame that shows that game alone. */
function findRareGame(page: Page): Promise<number> {
  return page.getByRole('combobox', { name: 'Board' }).evaluate(async (select: HTMLSelectElement, board) => {
    const start = performance.now()
    select.value = board
    select.dispatchEvent(new Event('change'))
    while (document.querySelectorAll('.past-game').length !== 1) await new Promise(requestAnimationFrame)
    await new Promise((resolve) => setTimeout(resolve))
    return performance.now() - start
  }, RARE_BOARD)
}

async function benchPastGames(page: Page, url: string): Promise<Figure[]> {
  const times = { opening: [] as number[], rare: [] as number[] }
  for (let run = 0; run < 5; run++) {
    times.opening.push(await openPastGames(page, url))
    times.rare.push(await findRareGame(page))
  }
  return [
    atMost('Past games opens, slowest of 5', Math.max(...times.opening), 300, ' ms'),
    atMost('A filter finds the oldest game, slowest of 5', Math.max(...times.rare), 300, ' ms'),
  ]
}

async function importAll(page: Page, file: string): Promise<Figure[]> {
  await chooseFromMenu(page, 'Statistics')
  const start = performance.now()
  await page.locator('[type=file]').setInputFiles(file)
  const shares = new Set<number>()
  while (!(await page.getByText(/^Imported/).isVisible())) {
    if (await page.getByRole('alert').isVisible()) throw new Error(await page.getByRole('alert').innerText())
    shares.add(await page.evaluate(() => document.querySelector('progress')?.value ?? 0))
    await page.waitForTimeout(200)
  }
  return [
    plain('A backup of 100,000 games', statSync(file).size / 1e6, ' MB'),
    plain('Importing it', (performance.now() - start) / 1000, ' s'),
    atLeast('Steps of progress seen meanwhile', shares.size, 10),
  ]
}

export async function benchGrowth(): Promise<Figure[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'crosshatch-'))
  const file = join(scratch, 'backup.json')
  writeFileSync(file, backupText())
  const host = await hostSite()
  let full = await newProfile(join(scratch, 'full'))
  const empty = await newProfile(join(scratch, 'empty'))
  try {
    for (const page of [empty, full]) await openGame(page, host.url)
    const imported = await importAll(full, file)
    // A new browser process, so that nothing is warm from the import.
    await full.context().close()
    full = await newProfile(join(scratch, 'full'))

    for (const page of [empty, full]) await page.addInitScript(markReady)
    const times = { empty: [] as number[], full: [] as number[], statistics: [] as number[] }
    for (let run = 0; run < STARTS; run++) {
      times.empty.push(await startUp(empty, host.url))
      times.full.push(await startUp(full, host.url))
    }
    for (let run = 0; run < 5; run++) times.statistics.push(await openStatistics(full, host.url))
    const [none, many] = [percentile(times.empty, 50), percentile(times.full, 50)]
    return [
      ...imported,
      plain('Start-up with no games, median', none, ' ms'),
      plain('Start-up with 100,000, median', many, ' ms'),
      atMost('Ratio', many / none, 1.2),
      atMost('Statistics opens, slowest of 5', Math.max(...times.statistics), 300, ' ms'),
      ...(await benchPastGames(full, host.url)),
    ]
  } finally {
    await Promise.all([empty.context().close(), full.context().close(), host.stop()])
    rmSync(scratch, { recursive: true })
  }
}
