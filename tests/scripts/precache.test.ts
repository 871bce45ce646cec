import { readdirSync, readFileSync, statSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'

const precached = [...readFileSync('dist/sw.js', 'utf8').matchAll(/\{url:"([^"]+)",revision/g)].map(
  ([, url]) => url,
)

test('the service worker precaches exactly the files in dist/, without their compressed copies or the screenshots', () => {
  const files = readdirSync('dist', { recursive: true })
    .filter((file) => file !== 'sw.js' && !/\.(br|gz|jpg)$/.test(file) && statSync(`dist/${file}`).isFile())
    .map((file) => file.replaceAll('\\', '/'))
  expect(precached.toSorted()).toEqual(files.sort())
})

test('the whole offline download is under 1,000 kB gzipped', () => {
  const sizes = ['sw.js', ...precached].map((file) => gzipSync(readFileSync(`dist/${file}`)).length)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000)
})
