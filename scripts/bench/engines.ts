import type { Browser, Page } from '@playwright/test'
import { deadlineIn } from '#machines/core/clock.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { searchBoard } from '#machines/tic-tac-toe/opponent/choose.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { atLeast, atMost, plain, type Figure } from './figure.ts'
import { playMatch } from './levels.ts'
import { newPage, openGame, withBrowser } from './page.ts'

const REPLIES = 8

export const benchLadder = (): Figure[] =>
  ['gomoku', 'ultimate'].flatMap((board) =>
    LEVELS.slice(1).map((level, rung) => {
      const below = LEVELS[rung] ?? 'easy'
      // Only the top level takes real time.
      const games = level === 'best' ? 40 : 200
      const { won, tied } = playMatch(board, level, below, games)
      return atLeast(`${board}, ${level} against ${below}`, (100 * (won + tied / 2)) / games, 70, '%')
    }),
  )

function searchSpeed(board: string, opening: string): Figure {
  const question = { board, moves: parseMoves(rulesFor(board), opening), level: 'best', seed: 1 } as const
  searchBoard(question, deadlineIn(performance, 500))
  const start = performance.now()
  const { positions } = searchBoard(question, deadlineIn(performance, 2000))
  return plain(`${board}, positions a second`, Math.round(positions / (performance.now() - start)) * 1000)
}

/** The worker's heap and array buffers, in megabytes. */
async function workerMemory(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession()
  const { targetInfos } = await session.send('Target.getTargets')
  const targetId = targetInfos.find(({ type }) => type === 'worker')?.targetId ?? ''
  const { sessionId } = await session.send('Target.attachToTarget', { targetId })
  const reply = new Promise<string>((resolve) =>
    session.on(
      'Target.receivedMessageFromTarget',
      ({ message }) => message.startsWith('{"id":1') && resolve(message),
    ),
  )
  await session.send('Target.sendMessageToTarget', {
    sessionId,
    message: '{"id":1,"method":"Runtime.getHeapUsage"}',
  })
  const { result } = JSON.parse(await reply) as { result: { totalSize: number; backingStorageSize: number } }
  return (result.totalSize + result.backingStorageSize) / 1e6
}

/** Plays next to the middle, and times each reply from the click. Runs in the page. */
async function playAndWatch(replies: number): Promise<{ slowest: number; longTasks: number[] }> {
  const longTasks: number[] = []
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' })
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 10))
  let slowest = 0
  for (let reply = 0; reply < replies && document.querySelector('.board.ready'); reply++) {
    const free = document.querySelectorAll<HTMLElement>('.tile[data-mark=""]:not(.shut)')
    const start = performance.now()
    free[free.length >> 1]?.click()
    do await pause()
    while (/pausing|searching/.test(document.documentElement.dataset.state ?? ''))
    slowest = Math.max(slowest, performance.now() - start)
    await new Promise((resolve) => setTimeout(resolve, 300))
  }
  return { slowest, longTasks }
}

async function inBrowser(browser: Browser, page: Page, board: string): Promise<Figure[]> {
  await page.locator('.game-setup').click()
  await page.locator('[data-opponent="best"]').click()
  await page.waitForTimeout(500)
  const { slowest, longTasks } = await page.evaluate(playAndWatch, REPLIES)
  return [
    atMost(`${board}, slowest reply in the page`, slowest, 1200, ' ms'),
    atMost(`${board}, main-thread tasks above 50 ms`, longTasks.length, 0),
    atMost(`${board}, the worker's memory`, await workerMemory(browser), 128, ' MB'),
  ]
}

export const benchEngines = (): Promise<Figure[]> =>
  withBrowser(async (browser, url) => {
    const figures = [searchSpeed('gomoku', 'h8,i8,h9,h7,i9,g9'), searchSpeed('ultimate', '55,51,11,12')]
    for (const board of ['gomoku', 'ultimate', '19x19x6']) {
      const page = await newPage(browser)
      await openGame(page, `${url}#/?board=${board}`)
      await page.locator('.board.large').waitFor()
      figures.push(...(await inBrowser(browser, page, board)))
      await page.close()
    }
    return figures
  })
