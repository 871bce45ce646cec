import { expect, inEachLanguage, test } from './support/app.ts'
import { BROWSER_LOCALES } from './support/languages.ts'
import { openLearn, playWhenAsked, runUntil } from './support/learn.ts'
import { expectLargeEnough } from './support/sizes.ts'

const SMALL_WINDOWS = [
  { width: 320, height: 480 },
  { width: 640, height: 360 },
]

/** Runs in the page, and names whatever scrolls, leaves the window or sticks out of its button or its card. */
function findFaults() {
  const screen = document.querySelector('.puzzle-screen')
  const found = []
  for (const part of [screen, ...screen.querySelectorAll('.card, .button')])
    if (part.scrollWidth > part.clientWidth + 5 || part.scrollHeight > part.clientHeight + 1)
      found.push(`${part.className} overflows: ${part.textContent.slice(0, 30)}`)
  for (const part of screen.querySelectorAll('.board, .card, .button, p, h2')) {
    const { left, top, right, bottom } = part.getBoundingClientRect()
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      found.push(`${part.className || part.textContent} is outside`)
  }
  if (screen.querySelector('.board')?.clientWidth < 170) found.push('the board is small')
  return found
}

async function expectWhole(page, moment) {
  for (const size of SMALL_WINDOWS) {
    await page.setViewportSize(size)
    // Accented letters are in a font that is fetched when one is first shown.
    await page.evaluate(() => document.body.offsetHeight && document.fonts.ready)
    expect.soft(await page.evaluate(findFaults), `${moment} at ${size.width} px`).toEqual([])
  }
}

test.use({ hasTouch: true })

inEachLanguage(
  () => {
    test('the daily puzzle is whole in a small window, on each kind of board', async ({ app, page }) => {
      await page.clock.setFixedTime('2027-01-05T12:00')
      for (const day of ['2027-01-02', '2027-01-03', '2027-01-04', '2027-01-05']) {
        await page.goto('about:blank')
        await page.goto(`${app.url}#/?daily=${day}`)
        await expect(app.dialog.locator('.board')).toBeVisible()
        await expectWhole(page, day)
      }
      await app.button('Calendar').click()
      await expectWhole(page, 'the calendar')
    })

    test('a lesson is whole in a small window, from start to end', async ({ app, page }) => {
      await openLearn(app, 'stop-fork')
      await expectWhole(page, 'the examples')
      await playWhenAsked(app, 'wrong')
      await runUntil(app, 'refuted.playedOut')
      await expectWhole(page, 'a wrong move')
      for (let position = 0; position < 5; position++) {
        await playWhenAsked(app)
        await expectWhole(page, 'a right move')
      }
      await runUntil(app, 'solved.learnt')
      await expectWhole(page, 'the end')
    })
  },
  Object.keys(BROWSER_LOCALES).filter((language) => language !== 'pseudo'),
)

test('Learn’s targets and text are large enough', async ({ app, page }) => {
  await page.goto(`${app.url}#/?learn`)
  await app.button('Skip').click()
  await expectLargeEnough(page, 'Learn')
})
