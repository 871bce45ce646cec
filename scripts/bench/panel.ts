import type { Browser, Page } from '@playwright/test'
import { LOG_LIMIT } from 'crosshatch-visualizer/recorder'
import { build, type Rolldown } from 'vite'
import { launchChromium } from '../chromium.ts'
import { atLeast, atMost, percentile, plain, type Figure } from './figure.ts'
import { percentOnTime } from './frames.ts'
import { weighHeap } from './heap.ts'
import type { Load, Tool } from './panel-page.ts'

const LOADS: Record<Load, string> = {
  small: 'a small context',
  mixed: '20 types of event',
  bytes: 'a 1 MB typed array',
  copiedBytes: 'a 1 MB typed array that each event copies',
  rows: '10,000 rows, of which each event changes one',
  actors: '500 actors',
}

type Open = (load: Load, tool: Tool) => Promise<Page>

async function bundlePage(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: 'scripts/bench/panel-page.ts', formats: ['iife'], name: 'page' } },
  })) as [Rolldown.RolldownOutput]
  return output[0].code
}

async function openPage(browser: Browser, script: string, load: Load, tool: Tool): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.addScriptTag({ content: script })
  await page.evaluate((chosen) => benchApp.start(chosen.load, chosen.tool), { load, tool })
  return page
}

const flood = (page: Page, bursts: number, size: number): Promise<number> =>
  page.evaluate((amount) => benchApp.flood(amount.bursts, amount.size), { bursts, size })

async function measureFrames(open: Open, load: Load): Promise<Figure> {
  const page = await open(load, 'open')
  await page.locator('[data-state-id="in"]').waitFor()
  await flood(page, load === 'actors' ? 100 : 2, LOG_LIMIT)
  const gaps = await page.evaluate(() => benchApp.animate(600))
  await page.close()
  return atLeast(`Panel open, frames on time with ${LOADS[load]}`, percentOnTime(gaps), 95, '%')
}

/** Microseconds for an event: inside `send`, and of all the main thread's work, with what is put off until later. */
async function measureEvent(open: Open, tool: Tool): Promise<[inSend: number, inAll: number]> {
  const [bursts, size] = [40, 500]
  const page = await open('small', tool)
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const busySeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      ?.value ?? NaN
  await flood(page, 10, size)
  const before = await busySeconds()
  const ms = await flood(page, bursts, size)
  const seconds = (await busySeconds()) - before
  await page.close()
  return [(ms * 1e3) / (bursts * size), (seconds * 1e6) / (bursts * size)]
}

async function compareEvents(open: Open): Promise<Figure[]> {
  const runs: Record<'none' | 'closed' | 'stately', number[][]> = { none: [], closed: [], stately: [] }
  for (let round = 0; round < 5; round++)
    for (const tool of ['none', 'closed', 'stately'] as const) runs[tool].push(await measureEvent(open, tool))
  return ['inside send', 'in all'].flatMap((part, index) => {
    const median = (tool: keyof typeof runs): number =>
      percentile(
        runs[tool].map((run) => run[index] ?? NaN),
        50,
      )
    return [
      plain(`An event ${part}, with no inspector`, median('none'), ' µs'),
      plain(`An event ${part}, under @statelyai/inspect`, median('stately'), ' µs'),
      atMost(`An event ${part}, with the panel closed`, median('closed'), median('stately'), ' µs'),
    ]
  })
}

async function measureGrowth(open: Open): Promise<Figure> {
  const page = await open('small', 'closed')
  const session = await page.context().newCDPSession(page)
  await flood(page, 10, 1000)
  const before = await weighHeap(session)
  await flood(page, 100, 10_000)
  const after = await weighHeap(session)
  await page.close()
  return atMost('Heap growth over a million events, panel closed', after.data - before.data, 25, ' kB')
}

export async function benchPanel(): Promise<Figure[]> {
  const script = await bundlePage()
  const browser = await launchChromium()
  const open: Open = (load, tool) => openPage(browser, script, load, tool)
  try {
    const figures: Figure[] = []
    for (const load of Object.keys(LOADS) as Load[]) figures.push(await measureFrames(open, load))
    return [...figures, ...(await compareEvents(open)), await measureGrowth(open)]
  } finally {
    await browser.close()
  }
}
