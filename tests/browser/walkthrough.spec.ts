import { followWalkthrough, SIZES } from '../../packages/visualizer/tests/browser/followWalkthrough.ts'
import { expect, test, X_WINS } from './support/app.ts'

const MOVES = /Each box.*not dimmed.*Now press a dimmed.*Drag History/

/** How each start is reached, and what the walk-through must then say. */
const STARTS = {
  'a fresh game': [(app) => app.open(), MOVES],
  'a game against the computer': [
    async (app) => {
      await app.open()
      await app.against('Easy')
      await app.press('Escape')
      await app.isIn('overlay.closed')
    },
    MOVES,
  ],
  'a finished game': [
    async (app) => {
      await app.open()
      await app.play(...X_WINS)
    },
    /Press NEW_GAME.*not dimmed.*Now press a dimmed/,
  ],
  'a large board': [(app) => app.open('#/?board=gomoku&moves=h8'), MOVES],
  Hangman: [(app) => app.open('#/hangman'), /Each box.*Press an event.*guard.*Drag History/],
}

async function follow({ page }, isFull) {
  const panel = page.getByRole('region', { name: 'Statechart' })
  if (isFull) await page.evaluate(() => (location.hash = '#/statechart'))
  else await page.getByRole('button', { name: 'Statechart', exact: true }).click()
  await panel.getByRole('group', { name: 'Walk-through' }).waitFor()
  return (await followWalkthrough(panel)).join(' ')
}

for (const size of SIZES)
  for (const isFull of [false, true])
    test.describe(`at ${size.width}x${size.height}, ${isFull ? 'filling the window' : 'beside the game'}`, () => {
      test.use({ viewport: size })

      for (const [name, [start, words]] of Object.entries(STARTS))
        test(`each step can be done as it is worded, from ${name}`, async ({ app }) => {
          await start(app)
          expect(await follow(app, isFull)).toMatch(words)
        })
    })
