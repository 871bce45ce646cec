import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

/** Each package's notice, by the package's name. */
function readNotices(folder) {
  const notices = readFileSync(`${folder}/licences.txt`, 'utf8')
    .split(/^## (?=\S+ - \d)/m)
    .slice(1)
  return Object.fromEntries(notices.map((notice) => [notice.split(' ')[0], notice]))
}

test('the site’s notices cover the page, and every part of Workbox in the service worker', () => {
  // Each module of Workbox marks the code that it is built into.
  const marks = readFileSync('dist/sw.js', 'utf8').matchAll(/workbox:([a-z-]+):\d/g)
  const inWorker = Array.from(marks, ([, part]) => `workbox-${part}`)
  expect(inWorker).toContain('workbox-precaching')
  const notices = readNotices('dist')
  for (const name of [...inWorker, 'workbox-window', '@vue/runtime-core', 'xstate'])
    expect(notices[name], name).toContain('Permission is hereby granted')
})

test('the visualizer’s notices cover what only its worker uses, and say where its source is', () => {
  const { elkjs } = readNotices('packages/visualizer/dist')
  expect(elkjs).toContain('Eclipse Public License')
  expect(elkjs).toMatch(/^Source: .*github\.com\/kieler\/elkjs/m)
})
