// Visits every screen and dialog in one browser, and fails if any has a fault. See docs/development.md.
import { Argument, Command, Option } from 'commander'
import { join } from 'node:path'
import { errorMessage } from '#machines/core/errors.ts'
import { listLanguages } from '../names.ts'
import type { Browser, Size } from './browser.ts'
import { inspect, resize } from './inspect.ts'
import { startChromium, startFirefox } from './puppeteer.ts'
import { ROUTES } from './routes/index.ts'
import { openSite } from './site.ts'
import { Visitor, type Route } from './visitor.ts'
import { startWebKit } from './webkit.ts'

const BROWSERS = { webkit: startWebKit, firefox: startFirefox, chromium: startChromium }

const SMALL_PHONE = { width: 320, height: 480 }
const SIZES = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  SMALL_PHONE,
]

const describeSize = ({ width, height }: Size): string => `${width}x${height}`

interface Options {
  routes: string[]
  languages: string[]
  sizes?: string[]
  screenshots?: string
  dark?: true
  site: string
}

const command = new Command('browsers')
  .addArgument(new Argument('<browser>').choices(Object.keys(BROWSERS)))
  .addOption(
    new Option('--routes <names...>').choices(Object.keys(ROUTES)).default(Object.keys(ROUTES), 'all'),
  )
  .addOption(new Option('--languages <tags...>').choices(listLanguages()).default(listLanguages(), 'all'))
  .addOption(
    new Option(
      '--sizes <sizes...>',
      'by default, all in English and the smallest in other languages',
    ).choices(SIZES.map(describeSize)),
  )
  .option('--screenshots <folder>', 'save a picture of each screen at each size')
  .option('--dark', 'use the dark theme')
  .option('--site <folder>', 'the build to visit', 'dist')
  .parse()
const engine = command.args[0] as keyof typeof BROWSERS
const options = command.opts<Options>()

function listSizes(language: string): Size[] {
  if (options.sizes) return SIZES.filter((size) => options.sizes?.includes(describeSize(size)))
  return language === 'en' ? SIZES : [SMALL_PHONE]
}

const totals = { screens: 0, faults: 0 }

function report(place: string, faults: string[]): void {
  for (const fault of faults) console.error(`${place}: ${fault}`)
  totals.faults += faults.length
}

async function walk(browser: Browser, name: string, route: Route, language: string): Promise<void> {
  const sizes = listSizes(language)

  async function inspectAtEachSize(screen: string): Promise<void> {
    totals.screens++
    for (const size of sizes) {
      const label = `${name}-${screen}.${language}.${describeSize(size)}`.replaceAll(' ', '-')
      const file = options.screenshots && join(options.screenshots, `${label}.${engine}.png`)
      report(label, await inspect(browser, size, file))
    }
    // The next screen starts at the size that the window has now, which saves one resize.
    sizes.reverse()
  }

  const { needs = [] } = route
  const conditions = {
    language,
    isDark: !!options.dark,
    hasServiceWorker: needs.includes('serviceWorker'),
    holdsTimers: needs.includes('heldTimers'),
  }
  const site = await openSite(options.site, conditions, needs.includes('classroom'))
  try {
    await resize(browser, sizes[0] ?? SMALL_PHONE)
    await route.walk(new Visitor(browser, site.url, language, inspectAtEachSize))
  } catch (error) {
    report(`${name}.${language}`, [errorMessage(error)])
    await inspectAtEachSize('stuck')
  } finally {
    await browser.goto('about:blank')
    await site.stop()
  }
}

const browser = await BROWSERS[engine]()
try {
  for (const language of options.languages)
    for (const [name, route] of Object.entries(ROUTES))
      if (options.routes.includes(name)) await walk(browser, name, route, language)
} finally {
  await browser.close()
}
console.log(`${engine}: ${totals.screens} screens, ${totals.faults} faults`)
process.exitCode = totals.faults > 0 ? 1 : 0
