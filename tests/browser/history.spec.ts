import { expect, test, X_WINS } from './support/app.ts'

const panel = ({ page }) => page.getByRole('region', { name: 'Statechart' })
const slider = ({ page }) => page.getByRole('slider', { name: 'History' })
const banner = ({ page }) => page.getByRole('note', { name: 'The past' })
const leavePast = (app) => banner(app).getByRole('button', { name: 'Back to the present' }).click()

test('the past shows moves from before a reload, and nothing can change it', async ({ app }) => {
  await app.open()
  await app.play(...X_WINS)
  await app.hasPlayed(1)
  await app.reload()
  await app.button('Statechart').click()
  await slider(app).press('Home')
  await app.press('ArrowRight', 'ArrowRight')
  await app.hasMarks('X..O.....')
  await expect(banner(app)).toContainText('PLAY 4')

  await app.play(9)
  await app.press(8)
  await app.hasMarks('X..O.....')
  await leavePast(app)
  await app.hasMarks('XXXOO....')
  await app.hasPlayed(1)

  await slider(app).press('ArrowLeft')
  await expect(banner(app)).toContainText('PLAY 3')

  await slider(app).press('Home')
  await app.isIn('time.past')
  await app.choose('New game')
  await app.isIn('time.present')
  await app.play(5)
  await app.hasMarks('....X....')
})

test('the past shows the score of its own time, and none for moves that were rebuilt', async ({ app }) => {
  const score = app.page.locator('[data-score="X"]')
  await app.open()
  await app.play(...X_WINS)
  await app.choose('New game')
  await app.play(...X_WINS)
  await app.hasPlayed(2)
  await app.rename('Ada', 'Bo')
  await app.button('Statechart').click()
  await slider(app).press('Home')
  await app.press('ArrowRight', 'ArrowRight')
  await app.hasMarks('X........')
  await expect(score).toHaveText('0')
  await expect(app.score).not.toContainText('Ada')
  await app.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight')
  await app.hasMarks('XXXOO....')
  await expect(score).toHaveText('1')

  await app.reload()
  await expect(score).toHaveText('2')
  await slider(app).press('Home')
  await app.hasMarks('.........')
  await expect(score).toHaveText('–')
})

test('the past shows the statistics of its own time, and none for moves that were rebuilt', async ({
  app,
}) => {
  const stage = app.page.locator('.stage')
  await app.open('#/hangman')
  await app.button('Start').click()
  await app.press('q')
  await expect(stage).toContainText(/Streak\s*0\s*Best\s*0/)
  await app.button('Statechart').click()
  await slider(app).press('ArrowLeft')
  await expect(app.page.locator('.still')).toContainText(/Streak\s*0\s*Best\s*0/)
  await app.reload()
  await slider(app).press('Home')
  await expect(app.page.locator('.still')).toContainText(/Streak\s*–\s*Best\s*–/)
})

const PLAY = {
  'tic-tac-toe': async (app) => {
    await app.play(1)
    await app.button('Hint').click()
    await app.isIn('coach.hinting.ready')
    await app.play(...X_WINS.slice(1))
    await app.button('Review').click()
    await app.isIn('screens.review.ready')
  },
  'whack-a-mole': (app) => app.button('Start').click(),
  wheel: (app) => app.button('Spin').click(),
  typing: (app) => app.button('Start').click(),
  hangman: async (app) => {
    await app.button('Start').click()
    await app.press('e', 'q')
  },
  rulebound: async (app) => {
    await app.page.locator('.pad').waitFor()
    await app.press('d', 't', 'h', 'm')
  },
  choices: async (app) => {
    await app.button('Play').click()
    await app.page.locator('[data-key="1"]').click()
    await app.button('Next').click()
  },
}

for (const [game, play] of Object.entries(PLAY)) {
  test(`${game} shows each of its moments, and leaves the focus on the slider`, async ({ app }) => {
    await app.open(`#/${game}`)
    await play(app)
    await app.choose('End play')
    await app.button('Statechart').click()
    const last = Number(await slider(app).getAttribute('max'))
    expect(last).toBeGreaterThan(1)
    await slider(app).press('Home')
    for (let moment = 0; moment < last; moment++) {
      await expect(slider(app)).toHaveValue(String(moment))
      await expect(app.page.locator('.still:not([inert]) > *').first()).toBeAttached()
      await app.press('ArrowRight')
    }
    await app.isIn('time.present')
    await expect(slider(app)).toBeFocused()
  })
}

test('a timed game pauses in the past, until the panel is closed', async ({ app }) => {
  await app.open('#/typing')
  await app.button('Start').click()
  await app.button('Statechart').click()
  await slider(app).press('Home')
  await app.isIn('paused')
  await app.button('Statechart').click()
  await app.isIn('running')
  await expect(banner(app)).toBeHidden()
})

test('the full window keeps the open game through a reload, and Back returns to it', async ({
  app,
  page,
}) => {
  await app.open('#/hangman')
  await app.button('Statechart').click()
  await app.button('Fill the window').click()
  await expect(page).toHaveURL(/#\/statechart$/)
  await page.reload()
  await panel(app).getByRole('button', { name: 'START', exact: true }).click()
  await app.isIn('guessing')
  expect(await panel(app).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() })

  await page.goBack()
  await app.isIn('panel.shown')
  await expect(page.getByRole('listbox', { name: 'Letters' })).toBeVisible()
})

test('Choices stays on its screen through a visit to the full window', async ({ app, page }) => {
  await app.open('#/choices')
  await app.button('Play').click()
  await app.button('Statechart').click()
  await app.button('Fill the window').click()
  await app.button('Show beside the page').click()
  await expect(page.locator('[data-key="1"]')).toBeVisible()
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('the full window opens on a first visit and offline, and closes to tic-tac-toe', async ({
    app,
    page,
    host,
  }) => {
    await app.open('#/statechart')
    await app.isCached()
    await host.stop()
    await page.reload()
    await expect(panel(app).locator('[data-state-id="playing.xTurn"]')).toHaveAttribute(
      'aria-current',
      'true',
    )
    await app.button('Close the panel').click()
    await app.play(5)
    await app.hasMarks('....X....')
    await expect(panel(app)).toBeHidden()
  })
})

test('the slider steps back through a round that was loaded with moves, to what came before it', async ({
  app,
}) => {
  await app.open()
  await app.play(5)
  await app.button('Play Volt, Unbeatable').click()
  await app.hasMarks(/O/)
  await app.button('Statechart').click()
  for (const event of ['LOAD', 'PLAY 5', 'init', 'CONFIGURE']) {
    await slider(app).press('ArrowLeft')
    await expect(banner(app)).toContainText(event)
  }
})
