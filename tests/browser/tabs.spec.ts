import { expect, test, TIE, X_WINS } from './support/app.ts'

test('games finished in two tabs at once each count once, and statistics follow live', async ({
  app,
  newTab,
}) => {
  await app.open()
  const [other, watcher] = [await newTab(), await newTab()]
  await watcher.choose('Statistics')
  await watcher.showsGamesPlayed(0)
  const playMany = ({ page }) =>
    page.evaluate(async (squares) => {
      const click = async (selector) => document.querySelector(selector).click()
      for (let game = 0; game < 40; game++) {
        for (const square of squares) await click(`[data-square="${square}"]`)
        while (!document.querySelector('.actions .primary'))
          await new Promise((resolve) => setTimeout(resolve))
        await click('.actions .primary')
        await new Promise((resolve) => setTimeout(resolve))
      }
    }, X_WINS)
  await Promise.all([playMany(app), playMany(other)])
  await watcher.showsGamesPlayed(80)
  await expect(app.score).toContainText('Player 1: 80')
})

test('each tab keeps its own game in progress, and a closed tab’s game is taken up again', async ({
  app,
  newTab,
}) => {
  await app.open()
  await app.rename('One')
  await app.play(1, 5)
  const other = await newTab()
  await other.hasMarks('.........')
  await expect(other.status).toContainText('One')
  await other.play(9)
  await Promise.all([app.reload(), other.reload()])
  await app.hasMarks('X...O....')
  await other.hasMarks('........X')

  await other.choose('New game')
  await other.play(...TIE)
  await Promise.all([app.page.goto('about:blank'), other.page.goto('about:blank')])
  // The game that was played last comes back first.
  await (await newTab()).isIn('tie')
  await (await newTab()).hasMarks('X...O....')
})

test('a duplicated tab does not write over the original', async ({ app, page, context }) => {
  await app.open()
  await app.play(1)
  // A window opened by the page starts with a copy of its sessionStorage, as a duplicated tab does.
  const [copy] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open(location.href)),
  ])
  await copy.locator('[data-square="9"]').click()
  await app.reload()
  await app.hasMarks('X........')
})

test('without Web Locks, as on plain http, a second tab carries on from a copy', async ({
  app,
  context,
  newTab,
}) => {
  await context.addInitScript(() => {
    delete Navigator.prototype.locks
    delete Navigator.prototype.storage
    delete Navigator.prototype.serviceWorker
  })
  await app.open()
  await app.play(...X_WINS.slice(0, 4))
  const other = await newTab()
  await other.play(3)
  await app.reload()
  await app.hasMarks('XX.OO....')
  await app.play(3)
  await app.hasPlayed(1)
})
