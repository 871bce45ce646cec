// Stops with a plain message on a version of Node that the build tools do not support. It runs before anything is
// installed, and perhaps on an old Node, so it is plain JavaScript and imports only Node.
import { readFileSync } from 'node:fs'

/** @type {(text: string) => { engines: { node: string } }} */
const parseManifest = JSON.parse
const { engines } = parseManifest(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))

/** Each alternative in the range is `^MAJOR.MINOR` or `>=MAJOR`. */
const alternatives = engines.node.split('||').map((text) => {
  const version = text.replace(/[^\d.]/g, '')
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return { version, major, minor, isOpenEnded: text.includes('>=') }
})

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
const isSupported = alternatives.some((least) =>
  major === least.major ? minor >= least.minor : least.isOpenEnded && major > least.major,
)

if (!isSupported) {
  const choices = alternatives.map(
    (least) => `${least.version} or ${least.isOpenEnded ? 'later' : `a later ${least.major}.x`}`,
  )
  console.error(`Crosshatch cannot be built with Node ${process.versions.node}.`)
  console.error(`Install one of these versions from https://nodejs.org: ${choices.join('; ')}.`)
  process.exit(1)
}
