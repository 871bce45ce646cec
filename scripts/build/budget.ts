import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Plugin } from 'vite'

export const FIRST_LOAD_LIMIT = 88_000

export const gzippedSize = (dir: string, files: readonly string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dir, file))).length, 0)

/** The gzipped bytes of index.html, without its font, and of the scripts and style sheets that it names. */
export function firstLoadSize(dir: string): number {
  const html = readFileSync(join(dir, 'index.html'), 'utf8')
  const files = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].flatMap(([, file]) => file ?? [])
  return gzipSync(html.replace(/data:font[^)]+/g, '')).length + gzippedSize(dir, files)
}

/** Returns the first load's gzipped bytes, or throws if they are over the limit. */
export function checkFirstLoad(dir: string): number {
  const size = firstLoadSize(dir)
  if (size > FIRST_LOAD_LIMIT)
    throw new Error(`The first load is ${size} bytes gzipped; the limit is ${FIRST_LOAD_LIMIT}.`)
  return size
}

export const budget = (): Plugin => ({
  name: 'crosshatch:budget',
  apply: 'build',
  writeBundle({ dir = 'dist' }) {
    this.info(`first load: ${checkFirstLoad(dir)} of ${FIRST_LOAD_LIMIT} bytes gzipped`)
  },
})
