import { inEachLanguage, test } from './support/app.ts'
import { expectLargeEnough, watchCanvasText } from './support/sizes.ts'

// The teacher's pages need a server, so classroom.spec.ts checks their sizes as it passes through them.

const check = (app, screen) => expectLargeEnough(app.page, screen)

async function checkDialogs(app, game, ...names) {
  for (const name of names) {
    await app.choose(name)
    await app.dialog.waitFor()
    await check(app, `${game}: ${name}`)
    await app.press('Escape')
  }
}

async function pressAndCheck(app, game, ...names) {
  for (const name of names) {
    await app.button(name).click()
    await check(app, `${game} after ${name}`)
  }
}

inEachLanguage(() => {
  test('targets are 44 px and text is 12 px in the shell', async ({ app, page }) => {
    await app.open()
    await app.button('Menu').click()
    await page.getByRole('menu').waitFor()
    await check(app, 'menu')
    await app.press('Escape')
    await checkDialogs(app, 'shell', 'About', 'Settings', 'More games')
    await app.choose('Settings', 'Install app')
    await app.dialog.getByRole('list').waitFor()
    await check(app, 'installing')
    await app.press('Escape')
    await app.choose('More games')
    await app.button('For parents').click()
    await page.getByRole('switch').first().waitFor()
    await check(app, 'parents')
  })

  test('targets are 44 px and text is 12 px in tic-tac-toe', async ({ app }) => {
    await app.open()
    await app.play(1, 4, 2, 5, 3)
    await check(app, 'tic-tac-toe')
    await checkDialogs(app, 'tic-tac-toe', 'Invite a friend', 'Statistics')
    await app.choose('Players and board', 'Custom')
    await check(app, 'players and a custom board')
    await app.press('Escape')
    await app.choose('Invite a friend', 'Copy link')
    await app.dialog.getByRole('textbox', { name: app.say('Link') }).waitFor()
    await check(app, 'a position’s link')
  })

  test('targets are 44 px and text is 12 px in the quick games', async ({ app, page }) => {
    await watchCanvasText(page)
    for (const game of ['whack-a-mole', 'wheel', 'typing', 'hangman']) {
      await app.open(`#/${game}`)
      await page.locator('.quick').waitFor()
      await check(app, game)
      await pressAndCheck(app, game, game === 'wheel' ? 'Spin' : 'Start')
      if (game === 'typing') {
        await page.locator('[data-word]').first().waitFor()
        await check(app, 'a falling word')
      }
    }
    await checkDialogs(app, 'hangman', 'Your own words', 'Statistics')
  })

  test('targets are 44 px and text is 12 px in Rulebound', async ({ app }) => {
    await app.open('#/rulebound')
    await app.button('Levels').waitFor()
    await check(app, 'level')
    await checkDialogs(app, 'rulebound', 'Statistics')
    await pressAndCheck(app, 'rulebound', 'Text', 'Levels', 'New level')
  })

  test('targets are 44 px and text is 12 px in Choices', async ({ app }) => {
    await app.open('#/choices')
    await app.button('Play').waitFor()
    await check(app, 'choices')
    await pressAndCheck(app, 'choices', 'Scores', 'Back', 'Play', 'Advice')
  })
})
