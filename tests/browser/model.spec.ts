import { pick, seededRandom, shuffled } from '#machines/core/random.ts'
import { backups } from './model/backups.ts'
import { editor } from './model/editor.ts'
import { matches } from './model/matches.ts'
import { preferences } from './model/preferences.ts'
import { puzzles } from './model/puzzles.ts'
import { table } from './model/table.ts'
import { tabs } from './model/tabs.ts'
import { Visit } from './model/visit.ts'
import { words } from './model/words.ts'
import { expect } from './support/app.ts'
import { test } from './support/friends.ts'

// Random actions in a browser profile on disk, checked against `Person`, the record of what they have made.
// `npm run test:model` runs many more seeds, for longer.
const IS_LONG = process.env.npm_lifecycle_event === 'test:model'
const SEEDS = IS_LONG ? Array.from({ length: 12 }, (_, index) => index + 2) : [1]
const ROUNDS_OF_ACTIONS = IS_LONG ? 5 : 1

/**
 * Each part has `actions`. Its `checkTab` is what every open tab must show after any action, without a reload, and its
 * `checkKept` is what the browser must still have after a restart.
 */
const PARTS = [table, preferences, words, editor, puzzles, matches, tabs, backups]

const ACTIONS = Object.assign({}, ...PARTS.map(({ actions }) => actions))

/** Every action is taken once in a round, and these twice, so that they meet what they made before. */
const TWICE = [
  'move',
  'pasteWords',
  'keepNewLevel',
  'playPuzzle',
  'playByLink',
  'playLive',
  'openTab',
  'importOldBackup',
]

function act(visit, name) {
  return test.step(name, async () => {
    await ACTIONS[name](visit, pick(visit.tabs, visit.random))
    for (const tab of visit.tabs) for (const part of PARTS) await part.checkTab?.(visit, tab)
  })
}

test.use({ hasRooms: true })

for (const seed of SEEDS) {
  test(`nothing that a person made is lost (seed ${seed})`, async ({ host, newDevice }, info) => {
    test.setTimeout(900_000 * ROUNDS_OF_ACTIONS)
    const random = seededRandom(seed)
    const visit = new Visit({ url: host.url, folder: info.outputPath('profile'), random, newDevice })
    await visit.launch()
    for (let round = 0; round < ROUNDS_OF_ACTIONS; round++) {
      for (const name of shuffled([...Object.keys(ACTIONS), ...TWICE], random)) await act(visit, name)
      await act(visit, 'restart')
      for (const part of PARTS) await part.checkKept?.(visit, visit.tabs[0])
    }
    await visit.quit()
    expect(visit.faults).toEqual([])
  })
}
