import { readFileSync } from 'node:fs'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const PACKAGE = 'node_modules/@fontsource-variable/fredoka'

/** Printable ASCII, and the other signs that the English catalogues use. */
export const EMBEDDED_CHARACTERS =
  String.fromCodePoint(...Array.from({ length: 95 }, (_, index) => 32 + index)) + '\u00a0’“”·×…–−'

async function embeddedFace(): Promise<string> {
  const whole = readFileSync(`${PACKAGE}/files/fredoka-latin-wght-normal.woff2`)
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    noLayoutClosure: true,
    keepFeatures: ['kern'],
  } as const
  const subset = await subsetFont(whole, EMBEDDED_CHARACTERS, options)
  const signs = Array.from(EMBEDDED_CHARACTERS.slice(95), (sign) => `U+${sign.charCodeAt(0).toString(16)}`)
  return `@font-face {
    font-family: Fredoka;
    font-weight: 300 700;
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
      children: `${await embeddedFace()} #first-screen { --lettering: visible }`,
      injectTo: 'body',
    },
  ],
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source: readFileSync(`${PACKAGE}/LICENSE`) })
  },
})
