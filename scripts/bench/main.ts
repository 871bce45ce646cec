// Usage: npm run bench [-- SUITE...]. Exits with 1 when a target is missed.
import { cpus } from 'node:os'
import { benchBusy } from './busy.ts'
import { benchChart } from './chart.ts'
import { benchClassroom } from './classroom.ts'
import { benchEngines, benchLadder } from './engines.ts'
import type { Figure } from './figure.ts'
import { benchGrowth } from './growth.ts'
import { benchLevels } from './levels.ts'
import { benchPanel } from './panel.ts'
import { benchPlay } from './play.ts'
import { benchProject } from './project.ts'
import { benchProofs } from './proofs.ts'
import { benchPuzzle } from './puzzle.ts'
import { benchRecording } from './recording.ts'
import { benchRooms } from './rooms.ts'
import { benchSize } from './size.ts'
import { benchStrength } from './strength.ts'
import { benchTyping } from './typing.ts'
import { benchVisit } from './visit.ts'

const SUITES = new Map<string, () => Figure[] | Promise<Figure[]>>([
  ['size', benchSize],
  ['visit', benchVisit],
  ['play', benchPlay],
  ['recording', benchRecording],
  ['panel', benchPanel],
  ['growth', benchGrowth],
  ['typing', benchTyping],
  ['levels', benchLevels],
  ['ladder', benchLadder],
  ['engines', benchEngines],
  ['proofs', benchProofs],
  ['strength', benchStrength],
  ['puzzle', benchPuzzle],
  ['chart', benchChart],
  ['project', benchProject],
  ['classroom', benchClassroom],
  ['busy', benchBusy],
  ['rooms', benchRooms],
])

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !SUITES.has(name))
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${[...SUITES.keys()].join(', ')}.`)
  process.exit(2)
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`)
for (const [suite, run] of SUITES) {
  if (asked.length > 0 && !asked.includes(suite)) continue
  console.log(`\n${suite}`)
  for (const { name, value, target } of await run()) {
    console.log(`  ${name}: ${value}${target ? ` (${target.text}: ${target.met ? 'met' : 'MISSED'})` : ''}`)
    if (target?.met === false) process.exitCode = 1
  }
}
