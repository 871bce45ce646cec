import { readFileSync } from 'node:fs'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const PACKAGE = 'node_modules/@fontsource-variable/fredoka'

/** Printable ASCII, and the other signs that the English catalogues use. */
export const EMBEDDED_CHARACTERS =
  String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index)) + '\u00a0’“”·×…–−'

/** The weights that stand for all others. A variable font takes the browser several times as long to set up. */
const WEIGHTS = [
  { wght: 480, range: '300 549' },
  { wght: 600, range: '550 700' },
]

/**
 * Lazy style sheets are added to the head. If a sheet in the body came after them, Chromium would decode the font
 * again and lay out the whole page each time that one arrived.
 */
const MOVE_STYLES_TO_HEAD = `document.head.append(...document.querySelectorAll('body > style'))`

async function embeddedFace({ wght, range }: (typeof WEIGHTS)[number]): Promise<string> {
  const whole = readFileSync(`${PACKAGE}/files/fredoka-latin-wght-normal.woff2`)
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    noLayoutClosure: true,
    keepFeatures: ['kern'],
    variationAxes: { wght },
  } as const
  const subset = await subsetFont(whole, EMBEDDED_CHARACTERS, options)
  const signs = Array.from(EMBEDDED_CHARACTERS.slice(95), (sign) => `U+${sign.charCodeAt(0).toString(16)}`)
  return `@font-face {
    font-family: Fredoka;
    font-weight: ${range};
    src: url(data:font/woff2;base64,${subset.toString('base64')});
    unicode-range: U+20-7e, ${signs.join(', ')};
  }`
}

/**
 * Puts the letters that the app needs at the very end of index.html. They follow the splash, and travel while the
 * request for the script is still on its way, so they delay neither. The game can never arrive before its font.
 */
export const embeddedFont = (): Plugin => ({
  name: 'crosshatch:font',
  transformIndexHtml: async () => [
    {
      tag: 'style',
      children: `${(await Promise.all(WEIGHTS.map(embeddedFace))).join(' ')} #first-screen { --lettering: visible }`,
      injectTo: 'body',
    },
    { tag: 'script', children: MOVE_STYLES_TO_HEAD, injectTo: 'body' },
  ],
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source: readFileSync(`${PACKAGE}/LICENSE`) })
  },
})
