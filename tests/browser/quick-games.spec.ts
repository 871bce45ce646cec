import { readFileSync } from 'node:fs'
import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { exportBackup, importBackup } from './support/database.ts'

test.use({ reducedMotion: 'no-preference' })

const GAMES = {
  'whack-a-mole': 'Whack-a-Mole',
  wheel: 'Wheel of Fortune',
  typing: 'Typing',
  hangman: 'Hangman',
}

const FIXTURE = readFileSync('tests/fixtures/backup-v1-quick-games.json', 'utf8')

const firstButton = (id) => (id === 'wheel' ? 'Spin' : 'Start')
const stat = (page, name) => page.getByLabel(name, { exact: true })

/** Lets seconds pass, one frame for each. */
async function pass(page, seconds) {
  for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000)
}

async function openStopped(app, game) {
  await app.stopClock()
  await app.open(`#/${game}`)
}

/** Axe needs the page's timers. */
async function checkAtRest(page, state) {
  await page.clock.resume()
  await expectAccessible(page, state)
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('offline, the picker leads to every game; each is in the statechart and says goodbye', async ({
    app,
    page,
    host,
  }) => {
    await app.open()
    await app.play(5)
    await app.isCached()
    await host.stop()
    await app.button('Statechart').click()
    for (const [id, title] of Object.entries(GAMES)) {
      await app.button('More games').click()
      await page.getByRole('link', { name: title }).click()
      await expect(page).toHaveTitle(`${title} · Crosshatch`)
      await expect(page).toHaveURL(`${app.url}#/${id}`)
      await expect(app.button(firstButton(id))).toBeFocused()
      await expect(page.locator('[data-state-id="idle"]')).toHaveAttribute('aria-current', 'true')
      await app.choose('End play')
      await expect(page.getByRole('heading', { name: 'Goodbye' })).toBeVisible()
      await app.choose('New game')
      await app.isIn('idle')
    }
    await page.goBack()
    await expect(page.getByRole('textbox', { name: 'Type here' })).toBeVisible()
    await app.choose('More games')
    await page.getByRole('link', { name: 'Tic-tac-toe' }).click()
    await app.hasMarks('....X....')
    await expect(page).toHaveTitle('Crosshatch')
  })
})

for (const [id, title] of Object.entries(GAMES)) {
  test(`${title} is accessible in play, and fits every window`, async ({ app, page }) => {
    await app.open(`#/${id}`)
    await expect(app.button(firstButton(id))).toBeVisible()
    await expectAccessible(page, 'idle')
    const parts = await page.locator('.quick > header > *, .field-of-play, .quick .button').all()
    // The heading, the instructions, the figures, the field and at least one button.
    expect(parts.length).toBeGreaterThanOrEqual(5)
    for (const [width, height] of [
      [320, 480],
      [640, 360],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height })
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 })
    }
    await app.button(firstButton(id)).click()
    await expectAccessible(page, 'in play')
  })
}

test('Whack-a-Mole is played to its end by mouse and keys, and pauses', async ({ app, page }) => {
  await openStopped(app, 'whack-a-mole')
  await page.getByRole('slider', { name: 'Difficulty' }).fill('1')
  await app.button('Start').click()
  await pass(page, 1)
  await page.locator('[data-mole="up"]').click()
  await expect(stat(page, 'Score')).toHaveText('100%')
  await pass(page, 2)
  await app.press((await page.locator('[data-mole="up"]').first().getAttribute('aria-label')).match(/\d/)[0])

  await app.button('Menu').click()
  await page.getByRole('menu').waitFor()
  await pass(page, 3)
  await app.press('Escape')
  const setHidden = (value) =>
    page.evaluate(
      (value) =>
        Object.defineProperty(document, 'hidden', { value, configurable: true }).dispatchEvent(
          new Event('visibilitychange'),
        ),
      value,
    )
  await setHidden(true)
  await pass(page, 3)
  await setHidden(false)
  await expect(page.getByRole('timer')).toHaveText('27')

  await pass(page, 27)
  await expect(app.status).toContainText('You hit 2 of')
  await expect(stat(page, 'Top score')).toHaveText(await stat(page, 'Score').innerText())
  await checkAtRest(page, 'over')
  await app.hasPlayed(1)
})

/** A run's id decides all its prizes, so a test can choose a short run by restoring a backup of it. */
async function importWheelRun(app, id) {
  const backup = JSON.parse(FIXTURE)
  const save = backup.saves.find(({ slot }) => slot.startsWith('wheel/'))
  save.progress = { attempt: { id, counts: true }, balance: 1000, spins: 0, owed: false }
  await app.choose('Statistics')
  await importBackup(app, JSON.stringify({ ...backup, saves: [save], results: [] }))
  await expect(app.dialog).toContainText('1 saved game')
  await app.press('Escape')
}

test.describe('at three device pixels to one', () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 390, height: 844 } })

  test('the wheel pays the colour under its pointer, through a reload, until Game Over', async ({
    app,
    page,
  }) => {
    await openStopped(app, 'wheel')
    await importWheelRun(app, 'short21.1')
    const canvas = page.locator('canvas')
    await expect.poll(() => canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBe(3)
    const PAYS = {
      '210,50,30': 1000,
      '255,201,60': 250,
      '16,112,196': 100,
      '24,128,68': 10,
      '122,79,208': -100,
      '92,95,107': -500,
    }
    const underPointer = () =>
      canvas.evaluate((wheel) =>
        wheel
          .getContext('2d')
          .getImageData(wheel.width / 2, wheel.height * 0.06, 1, 1)
          .data.slice(0, 3)
          .join(),
      )

    const prizes = []
    for (let balance = 1000, spin = 0; balance > 0; spin++) {
      await expect(stat(page, 'Balance')).toHaveText(`$${balance.toLocaleString('en')}`)
      await app.button('Spin').click()
      await (spin === 1 ? app.reload() : app.button('Stop').click())
      await pass(page, 5)
      prizes.push(PAYS[await underPointer()])
      balance += prizes[spin]
    }
    expect(prizes).toEqual([250, -500, 100, -500, 10, -500])
    await expect(app.status).toContainText('Game Over')
    await expect(stat(page, 'Balance')).toHaveText('$1,000')
    await checkAtRest(page, 'Game Over')
    await app.hasPlayed(1)
  })
})

async function useOwnWords(app, text) {
  await app.choose('Your own words')
  await app.dialog.getByRole('textbox').fill(text)
  await app.button('Use these').click()
}

test('Typing highlights, destroys, takes dead keys, and ends with its figures', async ({
  app,
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 480 })
  await openStopped(app, 'typing')
  await useOwnWords(app, 'Thé')
  await app.button('Start').click()
  const box = page.getByRole('textbox', { name: 'Type here' })
  await page.keyboard.type('tx')
  await app.press('Backspace', 'h')
  await expect(page.locator('[data-word] mark')).toHaveText('Th')
  const session = await context.newCDPSession(page)
  await session.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 })
  await session.send('Input.insertText', { text: 'é' })
  await expect(page.locator('[data-word]')).toHaveCount(0)
  await expect(box).toHaveValue('')

  // A phone's keyboard composes the whole word.
  await pass(page, 4)
  for (const text of ['t', 'th', 'the'])
    await session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    })
  await expect(box).toHaveValue('')
  await pass(page, 30)
  await expect(app.status).toHaveText(/Score 60\s*Health 0 of 5\.\s*2 words a minute\.\s*Accuracy 86%/)
  await checkAtRest(page, 'over')
  await app.hasPlayed(1)
})

test('in Typing’s downpour no word lies on another or outside the sky', async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 480 })
  await openStopped(app, 'typing')
  await useOwnWords(app, 'mmmmmmmmmmmmmm, ox, 漢字漢字漢字漢字')
  await app.button('Start').click()
  for (let second = 0; second < 60; second += 10) {
    await pass(page, 5)
    for (const again of [true, false]) {
      for (const word of await page.$$eval('[data-word]', (all) => all.map((word) => word.dataset.word)))
        await page.keyboard.insertText(word)
      if (again) await pass(page, 5)
    }
  }
  await pass(page, 11)
  const sky = await page.locator('.sky').boundingBox()
  const boxes = await page.$$eval('[data-word]', (all) =>
    all.map((word) => ({
      ...word.getBoundingClientRect().toJSON(),
      cut: word.scrollWidth > word.clientWidth,
    })),
  )
  expect(boxes.length).toBeGreaterThanOrEqual(30)
  const isOn = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
  const isOut = (a) =>
    a.cut || a.left < sky.x || a.top < sky.y || a.right > sky.x + sky.width || a.bottom > sky.y + sky.height
  expect(boxes.filter((a) => isOut(a) || boxes.some((b) => isOn(a, b)))).toEqual([])
})

test('Hangman is won through a reload, then lost, with a teacher’s list', async ({ app, page }) => {
  await app.open('#/hangman')
  await app.choose('Your own words')
  await app.dialog.getByRole('textbox').fill('Café; <b>2</b>')
  await expect(app.dialog).toContainText('“<b>2</b>” has something other than letters')
  await expectAccessible(page, 'own words')
  await app.button('Use these').click()
  await app.button('Start').click()

  const letters = page.getByRole('listbox', { name: 'Letters' }).getByRole('option')
  await letters.getByText('E').click()
  await app.button('Guess').click()
  await app.press('z')
  await app.reload()
  await expect(letters).toHaveCount(24)
  await expect(page.getByRole('img', { name: 'The word: blank blank blank É' })).toBeVisible()
  await expect(page.locator('canvas')).toHaveAccessibleName('The scarecrow has 1 of 8 parts: post.')
  await page.getByRole('listbox').focus()
  await app.press('ArrowRight', 'Enter', 'c', 'F')
  await expect(app.status).toContainText('You win')
  await useOwnWords(app, 'CAFÉ')
  await expect(stat(page, 'Streak')).toHaveText('1')
  await app.button('Start').focus()

  await app.press('Enter', ...'bdghijkl')
  await expect(app.status).toContainText('It was “CAFÉ”')
  await expectAccessible(page, 'lost')
  await app.hasPlayed(2)
})

test('a backup carries every game’s saves and best results', async ({ app, page }) => {
  await app.open()
  await app.choose('Statistics')
  await importBackup(app, FIXTURE)
  await expect(app.dialog).toContainText('Imported 4 results and 4 saved games')
  expect(JSON.parse(await exportBackup(app)).results).toEqual(
    JSON.parse(FIXTURE).results.map((result) => ({ ...result, version: 2 })),
  )
  await page.goto(`${app.url}#/whack-a-mole`)
  await expect(stat(page, 'Top score')).toHaveText('71%')
  await app.choose('Statistics')
  await expect(app.dialog.getByRole('row', { name: /Quick 1 71%/ })).toBeVisible()
  await expectAccessible(page, 'a quick game’s statistics')
})
