import { readFileSync } from 'node:fs'
import { formatLink } from '#machines/rulebound/files.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { exportBackup, importBackup } from './support/database.ts'

const ARROWS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight', s: ' ' }
const WASD = { u: 'w', d: 's', l: 'a', r: 'd', s: ' ' }

/** Sends the key presses together and in order, because waiting for each would cost a frame a move. */
async function play({ page }, moves, keys = ARROWS) {
  const keyboard = await page.context().newCDPSession(page)
  await Promise.all(
    [...moves].map((move) => keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: keys[move] })),
  )
  await keyboard.detach()
}

const hasMoves = (page, count) => expect(page.getByLabel('Moves', { exact: true })).toHaveText(String(count))
const textBox = (page) => page.getByRole('textbox', { name: 'The game as text' })
const linkTo = (...map) => `#/rulebound?${formatLink({ name: '<b>Mine</b>', map })}`
const card = (page, name) => page.locator('.level-card').filter({ hasText: name })

function importLevels(page, count) {
  const buffer = Buffer.from(JSON.stringify(Array(count).fill({ map: ['B12', 'F13', 'b.f'] })))
  return page.locator('[type=file]').setInputFiles({ name: 'Many.json', mimeType: '', buffer })
}

// Drawing the board's animations is most of what a move costs without a graphics card.
test.use({ contextOptions: { reducedMotion: 'reduce' } })

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('offline, every level is won from first to last, in the two views by turns', async ({
    app,
    page,
    host,
  }) => {
    test.slow()
    await app.open()
    await app.isCached()
    await host.stop()
    await app.button('More games').click()
    await page.getByRole('link', { name: 'Rulebound' }).click()
    for (const [index, { name, solution }] of BUILT_IN_LEVELS.entries()) {
      await expect(page.getByRole('heading', { name: `${index + 1}. ${name}` })).toBeVisible()
      await play(app, solution, index % 2 ? WASD : ARROWS)
      if (index % 2) await expect(textBox(page)).toHaveValue(/> Won in/)
      await expect(app.status).toContainText(`Won in ${solution.length} moves, the fewest possible!`)
      await app.press('t', 'Enter')
    }
    await expect(
      page.getByText(`${BUILT_IN_LEVELS.length} of ${BUILT_IN_LEVELS.length} levels won`),
    ).toBeVisible()
    await expectAccessible(page, 'map')
    await app.hasPlayed(BUILT_IN_LEVELS.length)
  })
})

test('the views share one history, which survives a reload and shows in the statechart', async ({
  app,
  page,
}) => {
  await app.open(linkTo('B12.....', 'F13.S14.', 'b..s...f'))
  await expect(page.getByRole('list', { name: 'Rules' })).toHaveText('PIP IS YOU FLAG IS WIN SKULL IS KILL')
  await expect(page.locator('.garden .lit')).toHaveCount(9)
  await expectAccessible(page, 'picture')
  await app.press('ArrowLeft', 'd')
  await app.button('Right').click()
  await app.button('Text').click()
  await expect(textBox(page)).toHaveValue(
    /^<b>Mine<\/b> \| 2 moves[^]*\.\s+\.\s+\(@\)\s+x_x[^]*Legend:\s+\(@\) pip/,
  )
  await expectAccessible(page, 'text')
  await app.press('d')
  await expect(app.status).toHaveText(/Nothing is YOU now. Undo/)
  await app.press('r', 'z', 'z')
  await page.reload()
  await hasMoves(page, 2)
  await app.button('Statechart').click()
  await app.press('y')
  await expect(page.locator('[data-state-id="level.stranded"]')).toHaveAttribute('aria-current', 'true')
  await app.choose('End play')
  await app.button('Play again').click()
  await hasMoves(page, 3)
})

test('the keys work on a Russian keyboard, in both views and in the editor', async ({ app, page }) => {
  const keyboard = await page.context().newCDPSession(page)
  const CONTROL = 2
  const press = (key, code, modifiers = 0) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers })
  await app.open('#/rulebound')
  await hasMoves(page, 0)
  await press('в', 'KeyD')
  await hasMoves(page, 1)
  await press('е', 'KeyT')
  await expect(textBox(page)).toBeFocused()
  await press('я', 'KeyZ', CONTROL)
  await hasMoves(page, 0)
  await press('ь', 'KeyM')
  await expect(card(page, 'Garden Gate')).toBeFocused()
  await app.button('Editor').click()
  await app.press('Delete')
  await expect(page.getByText('row 1, column 1: vacant')).toBeAttached()
  await press('я', 'KeyZ', CONTROL)
  await expect(page.getByText('row 1, column 1: PIP')).toBeAttached()
})

test('opening a level from the statechart makes it practice, but not the level that was left', async ({
  app,
  page,
}) => {
  const [first, second] = BUILT_IN_LEVELS
  await app.open('#/rulebound')
  await app.button('Right').click()
  await app.button('Statechart').click()
  await page.getByRole('button', { name: /^OPEN\W*2$/ }).click()
  await page.getByRole('application').focus()
  await play(app, second.solution)
  await expect(page.locator('.puzzle').getByRole('status')).toContainText('Won in')
  await app.button('Levels').click()
  await card(page, first.name).click()
  await play(app, first.solution.slice(1))
  await app.button('Levels').click()
  await expect(card(page, first.name)).toContainText('Perfect')
  await expect(card(page, second.name)).toContainText('Not won yet')
})

test('a swipe moves once, and everything fits a small window', async ({ app, page }) => {
  await app.open('#/rulebound')
  for (const [width, height] of [
    [320, 480],
    [640, 360],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height })
    for (const part of await page.locator('.puzzle h2, .garden, .puzzle .button').all())
      await expect(part).toBeInViewport({ ratio: 0.99 })
  }
  await app.open(linkTo('B12...', 'b.....'))
  await expect(page.getByRole('heading', { name: 'Mine' })).toBeVisible()
  const touch = await page.context().newCDPSession(page)
  for (const [type, x] of [['touchStart', 100], ['touchMove', 150], ['touchMove', 250], ['touchEnd']])
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 420 }] : [] })
  await hasMoves(page, 1)
})

test('hints lead to a win, and say when there is none', async ({ app, page }) => {
  await app.open(linkTo('B12.F13', '.......', '..b.f..'))
  for (const left of ['2 moves', '1 move']) {
    await app.button('Hint').click()
    await expect(app.status).toHaveText(`Hint: go right. This way wins in ${left}.`)
    await page.locator('.suggested').click()
  }
  await expectAccessible(page, 'won')
  await app.open(linkTo('B12', 'b.f'))
  await hasMoves(page, 0)
  await app.press('h')
  await expect(app.status).toContainText('no way to win from here')
})

test('a level is painted, tested, kept and shared, and outlasts a reset', async ({ app, page, browser }) => {
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await app.button('New level').click()
  await page.getByRole('radio', { name: 'Object flag' }).check()
  await page.getByRole('application').focus()
  await app.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Space')
  await page.getByRole('radio', { name: 'Word SLIP' }).check()
  await page.getByRole('application').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Zigzag')
  await expectAccessible(page, 'editor')
  await app.button('Test').click()
  await play(app, 'll')
  await app.press('Enter')
  await app.button('Keep').click()
  await expect(app.status).toHaveText('Won in 2 moves. Kept in your levels.')
  await app.button('Share').click()
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  expect(decodeURIComponent(link)).toContain('-f.b.~.f..-')
  await app.press('Escape')

  await app.choose('Statistics')
  await app.button('Reset').click()
  await expect(app.dialog).toContainText('The level map will show every level as not won.')
  await app.button('Yes, reset').click()
  await expect(app.dialog).toContainText('have been reset')
  await app.press('Escape')
  await app.button('Levels').click()
  await app.button('Remove Zigzag').click()
  await expect(card(page, 'Zigzag')).toHaveCount(0)
  await app.button('Put it back').click()
  await expect(card(page, 'Zigzag')).toBeVisible()

  const friend = await browser.newPage()
  await friend.goto(link)
  await expect(friend.getByRole('heading', { name: 'Zigzag' })).toBeVisible()
  await friend.close()
})

test('files are imported once, and a bad level or link is named', async ({ app, page }) => {
  await app.open(linkTo('b?'))
  await expect(app.alert).toContainText('Row 1, character 2: "?"')
  await app.button('Levels').click()
  const text = readFileSync('tests/fixtures/levels-v1.json', 'utf8')
  for (const content of [text, text.replace('biii', 'bi%i')])
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'levels.json', mimeType: '', buffer: Buffer.from(content) })
  await expect(app.alert.last()).toHaveText(
    'Level rink (Zoë’s rink) was left out. Row 3, character 3: "%" stands for nothing.',
  )
  await expect(page.locator('.own-levels li')).toHaveCount(2)
  await card(page, 'rink').click()
  await play(app, 'rr')
  await app.button('Next level').click()
  await expect(page.getByRole('heading', { name: 'Level 2' })).toBeVisible()
})

test('a second level never costs the first', async ({ app, page }) => {
  const name = page.getByRole('textbox', { name: 'Name' })
  const editing = (text) => expect(page.getByRole('heading', { name: `Editing ${text}` })).toBeVisible()
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await app.button('Editor').click()
  await name.fill('First')
  await app.button('Keep').click()
  await editing('“First”')
  await name.fill('Second')
  await app.button('Keep').click()
  await app.button('Put it back').click()
  await editing('“Second”')
  await app.button('Keep as a copy').click()
  await editing('“Second 2”')
  await name.fill('Unkept')
  await app.button('New level').click()
  await editing('a new level')
  await app.button('Levels').click()
  await expect(page.locator('.own-levels strong')).toHaveText(['Unkept', 'Second', 'First', 'Second 2'])
  await app.button('Edit Unkept').click()
  await editing('“Second 2”')
  await expect(name).toHaveValue('Unkept')
})

test('a level that was replaced or removed can be put back after a reload', async ({ app, page }) => {
  const names = page.locator('.own-levels > .level-set strong')
  async function drawAndKeep(name, ...keys) {
    await app.button('Editor').click()
    await expect(page.getByRole('application')).toBeFocused()
    await app.press(...keys, 'Space')
    await page.getByRole('textbox', { name: 'Name' }).fill(name)
    await app.button('Keep').click()
    await expect(app.status).toContainText('Kept in your levels.')
    await app.button('Levels').click()
  }
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await drawAndKeep('First', 'ArrowDown')
  await drawAndKeep('Second', 'ArrowDown', 'ArrowDown')
  await expect(names).toHaveText(['First', 'Second'])
  await drawAndKeep('Second', 'ArrowDown', 'ArrowRight')
  await app.button('Remove First').click()
  await expect(app.status).toHaveText('Removed “First”.')

  await page.reload()
  await expect(names).toHaveText(['Second'])
  await app.button('Removed and replaced (2)').click()
  await expectAccessible(page, 'removed levels')
  await app.button('Put back First').click()
  await expect(app.status).toHaveText('“First” is back.')
  await expect(app.status).toBeFocused()
  await app.button('Put back Second').click()
  await expect(names).toHaveText(['Second', 'First', 'Second'])
  await expect(page.locator('.removed-levels')).toHaveCount(0)
})

async function savedSolution(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()])
  return JSON.parse(readFileSync(await download.path(), 'utf8')).levels[0].solution
}

test('a kept level that is then won in Test is shared and exported with its solution', async ({
  app,
  page,
}) => {
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await app.button('New level').click()
  await app.button('Keep').click()
  await app.button('Test').click()
  await hasMoves(page, 0)
  await play(app, 'rrrr')
  await expect(app.status).toContainText('Won in 4 moves.')
  await app.choose('Share level')
  expect(await savedSolution(app, 'Save as a file')).toBe('rrrr')
  await app.button('Done').click()
  await app.button('Back to the editor').click()
  await expect(app.status).toHaveText('Won in 4 moves. Kept in your levels.')
  await page.reload()
  await app.button('Levels').click()
  expect(await savedSolution(app, 'Export levels')).toBe('rrrr')
})

test('a level that is won in play is shared from the editor with its solution', async ({ app, page }) => {
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await app.button('New level').click()
  await app.button('Keep').click()
  await app.button('Levels').click()
  await card(page, 'My level').click()
  await hasMoves(page, 0)
  await play(app, 'rrrr')
  await expect(app.status).toContainText('Won in 4 moves.')
  await app.button('Levels').click()
  await app.button('Editor').click()
  await expect(app.status).toHaveText('Won in 4 moves. Kept in your levels.')
  await app.button('Share').click()
  expect(await savedSolution(app, 'Save as a file')).toBe('rrrr')
})

test('a set is listed by pages, and its removal can be undone', async ({ app, page }) => {
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await importLevels(page, 50)
  await expect(app.status).toHaveText('Imported 50 levels.')
  await expect(page.locator('.own-levels li')).toHaveCount(24)
  await page.getByRole('combobox', { name: 'Page' }).selectOption('3')
  await expect(page.locator('.own-levels strong')).toHaveText(['Level 49', 'Level 50'])
  await expectAccessible(page, 'sets')
  await app.button('Remove set Many').click()
  await expect(page.locator('.own-levels li')).toHaveCount(0)
  await app.button('Put it back').click()
  await expect(page.getByRole('heading', { name: 'Many' })).toBeVisible()
  await importLevels(page, 51)
  await expect(app.status).toHaveText('Imported 1 level. 50 were here already.')
})

test('levels that storage refuses are not called imported or kept', async ({ app, page }) => {
  await app.open('#/rulebound')
  await app.button('Levels').click()
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await importLevels(page, 1)
  await expect(page.locator('.own-levels').getByRole('status')).toContainText('could not be stored')
  await app.button('Editor').press('Enter')
  await app.button('Keep').press('Enter')
  await expect(page.locator('.editor').getByRole('status')).toContainText('Not stored')
})

test('progress and kept levels travel in a backup', async ({ app, page }) => {
  const text = readFileSync('tests/fixtures/backup-v1-rulebound.json', 'utf8')
  await app.open('#/rulebound')
  await app.choose('Statistics')
  await importBackup(app, text)
  await app.showsGamesPlayed(1)
  expect(JSON.parse(await exportBackup(app)).results).toEqual(
    JSON.parse(text).results.map((result) => ({ ...result, version: 2 })),
  )
  await app.press('Escape')
  await hasMoves(page, 2)
  await app.button('Levels').click()
  await expect(card(page, 'Garden Gate')).toContainText('7 moves')
  await expect(card(page, 'Zoë’s rink')).toBeVisible()
})
