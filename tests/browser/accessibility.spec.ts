import { inEachLanguage, test, TIE, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

inEachLanguage(() => {
  for (const viewport of [
    { width: 1440, height: 900 },
    { width: 320, height: 480 },
  ]) {
    test.describe(`${viewport.width} wide`, () => {
      test.use({ viewport })

      test('axe finds nothing in any state of the game', async ({ app, page }) => {
        await app.stopClock()
        await page.goto(app.url)
        const steps = {
          splash: () => undefined,
          'playing.xTurn': () => app.skipSplash(),
          'playing.oTurn': () => app.play(1),
          won: () => app.play(...X_WINS.slice(1)),
          tie: () => app.choose('New game').then(() => app.play(...TIE)),
          'seatO.pausing': () => app.against('Easy').then(() => app.play(5)),
          goodbye: () => app.choose('End play'),
        }
        for (const [state, step] of Object.entries(steps)) {
          await step()
          await app.isIn(state)
          await page.locator('.splash, .board, .goodbye').filter({ visible: true }).waitFor()
          await expectAccessible(page, state)
        }
      })

      test('axe finds nothing in the menu or any dialog', async ({ app, page }) => {
        await app.open()
        await app.play(...X_WINS)
        await app.openSetup()
        await app.dialog.waitFor()
        await app.button('Custom').click()
        await expectAccessible(page, 'a custom board')
        await app.button('Classic').click()
        await app.button('Invite a friend').click()
        await app.button('Copy link').click()
        await page.getByRole('textbox', { name: app.say('Link') }).waitFor()
        await expectAccessible(page, 'a position’s link')
        await app.press('Escape')
        await app.button('Menu').click()
        await page.getByRole('menu').waitFor()
        await expectAccessible(page, 'menu')
        for (const name of ['About', 'Players and board', 'Settings', 'More games', 'Statistics']) {
          await app.press('Escape')
          await app.choose(name)
          await app.dialog.waitFor()
          await expectAccessible(page, name)
        }
        await app.button('Reset').click()
        await expectAccessible(page, 'confirming a reset')
      })
    })
  }
})
