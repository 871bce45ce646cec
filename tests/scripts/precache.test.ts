import { readdirSync, readFileSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'

test('the service worker precaches exactly the files in dist/, without their compressed copies or the screenshots', () => {
  const files = readdirSync('dist', { recursive: true })
    .filter((file) => file !== 'sw.js' && !/\.(br|gz|jpg)$/.test(file) && statSync(`dist/${file}`).isFile())
    .map((file) => file.replaceAll('\\', '/'))
  const listed = [...readFileSync('dist/sw.js', 'utf8').matchAll(/\{url:"([^"]+)",revision/g)].map(
    ([, url]) => url,
  )
  expect(listed.sort()).toEqual(files.sort())
})
