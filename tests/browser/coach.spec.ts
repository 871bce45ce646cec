import { expect, test, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

test('a hint draws the threat and its block, and the game is recorded as assisted', async ({ app, page }) => {
  await app.open()
  await app.play(1, 5, 2)
  await app.button('Hint').click()
  await expect(page.locator('.loop.threat.X')).toBeVisible()
  await expect(app.square(3).locator('.ghost.O')).toBeVisible()
  await expect(app.square(3)).toHaveAttribute('data-mark', '')
  await expect(app.square(9)).toHaveAccessibleName(
    'bottom right, empty, Loss in 1, It leaves the top row open.',
  )
  await expect(app.status).toContainText('Try top right. It blocks the top row.')
  await expectAccessible(page, 'hinted')
  await app.play(9)
  await expect(page.locator('.coach-drawing, .ghost')).toHaveCount(0)
  await app.play(3)
  await app.choose('Statistics')
  await expect(app.dialog).toContainText('1 played, 1 assisted')
})

test('undo takes back both moves, and redo survives a reload', async ({ app }) => {
  await app.open()
  await app.against('Hard')
  await app.play(1)
  await app.hasMarks(/O/)
  const marks = await app.marks()
  await app.press('Control+z')
  await app.hasMarks('.........')
  await app.reload()
  await app.button('Redo').click()
  await app.hasMarks(marks)
})

test('Undo and Redo keep their places across an ending', async ({ app, page }) => {
  await app.open()
  await app.play(...X_WINS)
  for (const [width, height] of [
    [320, 480],
    [390, 844],
    [640, 360],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height })
    const places = () => Promise.all(['Undo', 'Redo'].map((name) => app.button(name).boundingBox()))
    await expect(app.button('Play again')).toBeFocused()
    const atEnding = await places()
    await app.button('Undo').focus()
    await app.press('Enter', 'Enter')
    await app.hasMarks('XX.O.....')
    expect(await places()).toEqual(atEnding)
    await app.press('Tab', 'Enter', 'Enter')
    await app.hasMarks('XXXOO....')
  }
})

test('a beginner sees why they lost and retries, and the round counts once', async ({ app, page }) => {
  await app.open()
  await app.play(1, 5, 9, 3, 7, 4, 8)
  await app.button('Review').click()
  await expect(app.status).toContainText(
    /Move 4: O played top right\.\s*This lost the game\. It allows two threats at once/,
  )
  await app.hasMarks('X.O.O...X')
  await expect(page.locator('.loop.fork.X')).toHaveCount(2)
  await expectAccessible(page, 'reviewing')
  await app.press('ArrowRight')
  await app.hasMarks('X.O.O.X.X')
  await app.button('Previous move').click()
  await app.button('Retry this move').click()
  await app.play(2, 3, 8)
  await expect(app.status).toContainText('O wins')
  await app.hasPlayed(1)
})

test('a large board’s review is an estimate that shows progress and can be left', async ({ app, page }) => {
  await app.open('#/?board=gomoku&moves=h8,i9,i8,a1,g8,a3,j8,a5,k8')
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage)
  })
  await app.button('Review').click()
  await expect(page.getByRole('progressbar', { name: 'Reviewing' })).toBeVisible()
  await app.button('Done').click()
  await app.isIn('won')
  await app.button('Review').click()
  await expect(app.status).toContainText('This probably lost the game')
  await expect(page.getByRole('figure')).toContainText('estimate')
})

test.describe(() => {
  test.use({ serviceWorkers: 'allow' })

  test('a copied link opens the same position in another tab, offline', async ({
    app,
    context,
    host,
    newTab,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await app.open('#/?first=o')
    await app.isIn('playing.oTurn')
    await app.play(5, 1)
    await app.isCached()
    await host.stop()
    await app.choose('Invite a friend', 'Copy link')
    await expect(app.dialog).toContainText('Copied')
    const link = await app.page.evaluate(() => navigator.clipboard.readText())
    expect(link).toBe(`${app.url}#/?board=classic&moves=5,1&first=o`)

    const other = await newTab()
    await other.page.goto(link)
    await other.hasMarks('X...O....')
    await other.play(9)
    await other.reload()
    await other.hasMarks('X...O...O')
  })
})

test('a link asks before replacing a saved game, and a finished one is not counted', async ({
  app,
  page,
}) => {
  await app.open()
  await app.play(9)
  await page.goto('about:blank')
  await app.open(`#/?board=classic&moves=${X_WINS}`)
  await expect(app.dialog).toContainText('game in progress')
  await expectAccessible(page, 'asking first')
  await app.hasMarks('........X')
  await app.button('Open the link').click()
  await app.isIn('won')
  await app.hasPlayed(0)
})

test('a bad link names the move that is wrong, as text', async ({ app }) => {
  await app.open('#/?board=classic&moves=5,1,<i>9')
  await expect(app.alert).toContainText('Move 3 ("<i>9") is not a square')
  await app.hasMarks('.........')
})
