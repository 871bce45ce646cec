// Renders the PNG icons in public/ from public/icon.svg. It needs pngquant, whose palettes halve what every visitor caches.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { launchChromium } from './chromium.ts'

/** A filled icon bleeds to the edge, with the art inside the circle that a mask may cut. */
const ICONS = [
  { file: 'icon-192.png', size: 192, scale: 1, filled: false },
  { file: 'icon-512.png', size: 512, scale: 1, filled: false },
  { file: 'icon-maskable-512.png', size: 512, scale: 0.72, filled: true },
  { file: 'apple-touch-icon.png', size: 180, scale: 0.92, filled: true },
]

const svg = readFileSync('public/icon.svg', 'utf8')
const browser = await launchChromium()
for (const { file, size, scale, filled } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } })
  await page.setContent(
    `<body style="margin:0;background:${filled ? '#4b36b8' : 'none'}"><div style="display:grid;scale:${scale}">${svg}</div>`,
  )
  await page.screenshot({ path: `public/${file}`, omitBackground: true })
  execFileSync('pngquant', ['--force', '--strip', '--speed=1', '--ext=.png', `public/${file}`])
}
await browser.close()
