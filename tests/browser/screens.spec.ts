import { expect, test, X_WINS } from './support/app.ts'

const pastGames = (page) => page.getByRole('button', { name: /^Review/ })

/** One finished game, and another under way on the table. */
async function playOn(app) {
  // Midnight would change the daily puzzle's address.
  await app.page.clock.setSystemTime('2027-01-06T12:00')
  await app.open()
  await app.play(...X_WINS)
  await app.button('Play again').click()
  await app.play(9, 8)
}

const UNDER_WAY = '.......OX'

const SCREENS = {
  daily: { open: (app) => app.choose('Daily puzzle'), state: 'screens.daily.open', address: /#\/\?daily$/ },
  learn: { open: (app) => app.choose('Learn'), state: 'screens.learn.open', address: /#\/\?learn=finish$/ },
  'past games': {
    open: (app) => app.choose('Past games'),
    state: 'screens.pastGames.list',
    address: /#\/\?past$/,
  },
  review: { open: (app) => app.button('Review').click(), state: 'screens.review', address: /#\/\?review$/ },
  'a pasted game': {
    async open(app) {
      await app.choose('Past games', 'Moves as text')
      await app.page.getByRole('textbox', { name: 'Paste moves' }).fill('5 1')
      await app.button('Review these moves').click()
    },
    state: 'screens.pastedReview',
    address: /#\/\?review&board=classic&moves=5,1$/,
  },
}

for (const [name, { open, state, address }] of Object.entries(SCREENS))
  test(`${name} has an address that a reload, Back and Forward follow`, async ({ app, page }) => {
    await playOn(app)
    await open(app)
    await app.isIn(state)
    await expect(page).toHaveURL(address)
    await page.reload()
    await app.isIn(state)
    await expect(page).toHaveURL(address)

    await page.goBack()
    await app.isIn('screens.table')
    await app.hasMarks(UNDER_WAY)
    await page.goForward()
    await app.isIn(state)

    // Closing a screen takes its entry off the history, so Back does not open it again.
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeVisible()
    await app.press('Escape')
    await expect(page).toHaveURL(app.url + '#/')
    await page.goBack()
    await expect(page).toHaveURL('about:blank')
  })

test('a past game’s review keeps its move through a reload, and Back leads through the list', async ({
  app,
  page,
}) => {
  await playOn(app)
  await app.choose('Past games')
  await page.getByLabel('Result').selectOption('X')
  await pastGames(page).click()
  await page.getByRole('button', { name: '1 X top left' }).click()
  await page.reload()
  await app.hasMarks('X........')
  await page.goBack()
  await expect(page.getByLabel('Result')).toHaveValue('X')
  await page.goBack()
  await app.hasMarks(UNDER_WAY)

  await page.goto(`${app.url}#/?past&review=nothing`)
  await expect(app.alert).toContainText('That game is not stored in this browser.')
  await expect(pastGames(page)).toHaveCount(1)
  await page.goto(`${app.url}#/?review&moves=5,5`)
  await expect(app.alert).toContainText('already taken')
  await app.hasMarks(UNDER_WAY)
})

for (const item of ['End play', 'New game'])
  test(`${item} leaves the game that waits behind another screen alone`, async ({ app, page }) => {
    await playOn(app)
    await app.choose('Past games')
    await pastGames(page).click()
    await app.isIn('screens.pastGames.review')
    await app.choose(item)
    await app.isIn('screens.table')
    await app.hasMarks(UNDER_WAY)

    await SCREENS.daily.open(app)
    await app.isIn(SCREENS.daily.state)
    await app.choose(item)
    await app.hasMarks(UNDER_WAY)

    // A review of the game on the table has that game in view.
    await SCREENS.review.open(app)
    await app.choose(item)
    await app.isIn('screens.table')
    await app.hasMarks(item === 'New game' ? '.........' : '')
  })

test('a link to an earlier puzzle opens that day, and Back leads to the table', async ({ app, page }) => {
  await page.clock.setFixedTime(new Date('2027-01-06T12:00'))
  await page.goto(`${app.url}#/?daily=2026-12-01`)
  await expect(page.getByText(/^No\. 2 /)).toBeVisible()
  await app.choose('Invite a friend', 'Copy link')
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/\?daily=2026-12-01$/)
  await app.button('Done').click()
  await app.button('Today’s puzzle').click()
  await expect(page).toHaveURL(/#\/\?daily$/)
  await page.goBack()
  await app.hasMarks('.........')

  await page.goto(`${app.url}#/?daily=2031-01-01`)
  await expect(app.alert).toContainText('There is no puzzle for that day')
  await expect(page).toHaveURL(/#\/\?daily$/)
})

test('the panel shows the chart of every screen, and filling the window does not close one', async ({
  app,
  page,
}) => {
  await playOn(app)
  await app.button('Statechart').click()
  const panel = page.getByRole('region', { name: 'Statechart' })
  async function inspect(actor, state) {
    await panel.getByRole('group', { name: 'Actors' }).getByRole('button', { name: actor }).click()
    await expect(panel.locator(`[data-state-id="${state}"]`)).toHaveAttribute('aria-current', 'true')
  }

  await inspect(/^Here/, 'round.begun')
  await app.choose('Past games')
  await inspect(/^Past games/, 'listed')
  await pastGames(page).click()
  await inspect(/^Analyst/, 'complete')
  await app.choose('Learn')
  await inspect(/^Learn/, 'open.lesson')
  await app.choose('Daily puzzle')
  await inspect(/^Daily puzzle/, 'open.puzzle')
  // This chart is folded to fit, so the state names its active child.
  await expect(panel.locator('[data-state-id="open.puzzle"]')).toContainText('yourTurn')

  await panel.getByRole('button', { name: 'Fill the window' }).click()
  await expect(page).toHaveURL(/#\/statechart\?daily$/)
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Daily puzzle', level: 2 })).toBeVisible()
})
