import { expect, test, X_WINS } from './support/app.ts'

test.use({ reducedMotion: 'no-preference' })

/** Opens the page while its requests for some files go unanswered. Returns the function that lets them through. */
async function openWithout(files, { page, url }, hash = '') {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(files, (route) => released.then(() => route.continue()))
  await page.goto(url + hash, { waitUntil: 'commit' })
  return release
}

test('the splash is painted before any other file arrives, and is the only one', async ({ app, page }) => {
  await app.stopClock()
  const release = await openWithout('**/assets/**', app)
  await expect(page.getByText('Three in a row. Your move.')).toBeVisible()
  const painted = await page.locator('.splash').elementHandle()
  release()
  await app.isIn('splash')
  await expect(page.locator('.splash')).toHaveCount(1)
  expect(await painted.isVisible()).toBe(true)
  await expect(app.square(5)).toBeHidden()

  await app.button('Menu').click()
  await expect(page.locator('.splash')).toHaveCount(0)
  await expect(app.square(5)).toBeVisible()
})

test('the splash’s time counts from its first paint, however late the script is', async ({ app, page }) => {
  await app.stopClock()
  const release = await openWithout('**/*.js', app)
  await expect(page.locator('.splash')).toBeVisible()
  await page.clock.runFor(1000)
  release()
  await app.isIn('splash')
  await page.clock.runFor(400)
  await app.isIn('splash')
  await page.clock.runFor(150)
  await app.isIn('playing.xTurn')
})

test('the key that skips the splash does nothing else, even to a finished game', async ({ app, page }) => {
  await app.open()
  await app.play(...X_WINS)
  await app.stopClock()
  await page.reload()
  await app.isIn('splash')
  await app.press('Enter')
  await app.isIn('won')
})

test.describe('in Spanish', () => {
  test.use({ language: 'es' })

  test('the language is fetched beside the script, and translates the page’s own splash', async ({
    app,
    page,
  }) => {
    await app.stopClock()
    const language = page.waitForResponse('**/assets/es-*.js')
    const release = await openWithout('**/assets/index-*.js', app)
    await language
    release()
    await expect(page.locator('#first-screen').getByText('Tres en raya. Te toca.')).toBeVisible()
  })
})

for (const [how, skip] of Object.entries({
  click: (page) => page.mouse.click(720, 450),
  key: (page) => page.keyboard.press('5'),
})) {
  test(`a ${how} before the script has arrived skips the splash`, async ({ app, page }) => {
    await app.stopClock()
    const release = await openWithout('**/*.js', app)
    await expect(page.locator('.splash')).toBeVisible()
    await skip(page)
    release()
    await app.isIn('playing.xTurn')
    await app.hasMarks('.........')
  })
}

test('another game starts without the splash', async ({ app, page }) => {
  const release = await openWithout('**/*.js', app, '#/wheel')
  await expect(page.locator('.booting')).toBeAttached()
  await expect(page.locator('.splash')).toBeHidden()
  release()
  await app.isIn('game.running')
  await expect(page.locator('#first-screen')).toHaveCount(0)
})

test('the game is lettered in its own font while the font file is late, and nothing moves when it comes', async ({
  app,
  page,
}) => {
  const release = await openWithout('**/*.woff2', app)
  await app.skipSplash()
  await expect(app.square(5)).toBeVisible()
  const session = await page.context().newCDPSession(page)
  await session.send('DOM.enable')
  await session.send('CSS.enable')
  const { root } = await session.send('DOM.getDocument')
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.brand' })
  const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId })
  expect(fonts).toMatchObject([{ familyName: expect.stringContaining('Fredoka'), isCustomFont: true }])

  const widths = () =>
    page.locator('#app :is(h1, p, span, button)').evaluateAll((all) => all.map((each) => each.offsetWidth))
  const before = await widths()
  release()
  expect(await page.evaluate(async () => (await document.fonts.load('1em Fredoka', 'é')).length)).toBe(1)
  expect(await widths()).toEqual(before)
})

test('the policy refuses inline code that is not the page’s own', async ({ app, page }) => {
  await app.open()
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }))
    document.head.append(
      Object.assign(document.createElement('style'), { textContent: 'body { display: none }' }),
    )
  })
  await expect.poll(() => app.faults.length).toBeGreaterThanOrEqual(2)
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined()
  await expect(app.square(5)).toBeVisible()
  app.faults.length = 0
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('the page says that it needs it', async ({ app, page }) => {
    await page.goto(app.url)
    await expect(page.getByText('It needs JavaScript')).toBeVisible()
    await expect(page.locator('.booting')).toHaveCSS('opacity', '1')
  })
})

test('lazy style sheets come after all others, so that none makes the browser decode the font again', async ({
  app,
  page,
}) => {
  await app.open()
  await app.choose('Players and board')
  await page.waitForFunction(() => [...document.styleSheets].some((sheet) => sheet.href))
  const owners = await page.evaluate(() => [...document.styleSheets].map((sheet) => sheet.ownerNode.nodeName))
  expect(owners.lastIndexOf('STYLE')).toBeLessThan(owners.indexOf('LINK'))
})
