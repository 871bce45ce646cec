// Usage: npm run tune -- five|grid|ultimate GAMES SEED. Refits an engine's weights to games against itself.
import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { seededRandom } from '#machines/core/random.ts'
import { tuneFive } from './five/main.ts'
import { tuneGrid } from './grid.ts'
import { tuneUltimate } from './ultimate.ts'

const TUNERS = new Map([
  ['five', tuneFive],
  ['grid', tuneGrid],
  ['ultimate', tuneUltimate],
])

const [engine = '', games, seed] = process.argv.slice(2)
const tune = TUNERS.get(engine)
if (!tune || !(Number(games) > 0) || !Number.isInteger(Number(seed))) {
  console.error('Usage: npm run tune -- five|grid|ultimate GAMES SEED')
  process.exit(2)
}

const file = `machines/tic-tac-toe/opponent/${engine}/weights.ts`
const source = tune(Number(games), seededRandom(Number(seed)))
const options = { ...(await resolveConfig(file)), filepath: file }
writeFileSync(file, await format(`// Fitted by \`npm run tune\`: see docs/opponent.md.\n${source}`, options))
