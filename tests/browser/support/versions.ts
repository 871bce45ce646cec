import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs'

/** A copy of the build in which every script, style sheet and worker has another address, as in a new version. */
export function makeNextVersion(dir) {
  cpSync('dist', dir, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) })
  renameSync(`${dir}/assets`, `${dir}/next`)
  for (const file of [`${dir}/index.html`, `${dir}/sw.js`]) {
    const text = readFileSync(file, 'utf8')
    // An address in an inline style stays, as the page's policy holds that style's hash.
    const moved = text.replaceAll(/(?<!url\(\.\/)assets\//g, 'next/')
    writeFileSync(file, moved.replaceAll('revision:"', 'revision:"next'))
  }
}

/** Resolves once any check for a new version is over. One under way could absorb the next, and find the old version. */
export const finishChecks = (page) =>
  page.evaluate(async () => void (await navigator.serviceWorker.register('./sw.js')))
