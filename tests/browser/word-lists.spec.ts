import { expect, test } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'

const box = (app) => app.dialog.getByRole('textbox').first()
const streak = (app) => app.page.getByLabel('Streak', { exact: true })

async function useOwnWords(app, text) {
  await app.choose('Your own words')
  await box(app).fill(text)
  await app.button('Use these').click()
}

test('the words dialog loses neither typed text nor an earlier list', async ({ app, page }) => {
  await app.open('#/typing')
  await useOwnWords(app, 'ox, yak')
  await app.button('Own words').click()
  await app.button('Use built-in words').click()
  await app.reload()
  await app.button('Words').click()
  await expect(box(app)).toHaveValue('ox\nyak')

  const waysOut = {
    elk: () => page.mouse.click(2, 2),
    emu: () => app.press('Escape'),
    gnu: () => app.button('Close').click(),
  }
  for (const [text, leave] of Object.entries(waysOut)) {
    await box(app).fill(text)
    await leave()
    await app.button('Words').click()
    await expect(box(app)).toHaveValue(text)
  }

  await app.button('Remove “ox, yak”').click()
  await app.button('Bring back “ox, yak”').click()
  await app.button('ox, yak 2 words').click()
  await expect(box(app)).toHaveValue('ox\nyak')
  await app.button('Remove “gnu”').click()
  await expectAccessible(page, 'saved lists')
  await app.button('Use these').click()
  await app.reload()
  await app.button('Own words').click()
  await expect(app.dialog.getByRole('listitem')).toHaveText([/ox, yak.*In use/])
})

test('Hangman’s tabs share a streak, a list and a reset, and each keeps its word', async ({
  app,
  newTab,
}) => {
  await app.open('#/hangman')
  await useOwnWords(app, 'ox')
  await app.button('Start').click()
  await app.press('o', 'x')
  await app.button('Start').click()

  const other = await newTab()
  await other.page.goto(`${other.url}#/hangman`)
  await expect(streak(other)).toHaveText('1')
  await useOwnWords(other, 'мой')
  await other.choose('Statistics')
  await other.dialog.getByRole('button', { name: /^Reset/ }).click()
  await expect(other.dialog).toContainText('Your streaks go back to 0')
  await other.dialog.locator('.danger').click()

  await expect(streak(app)).toHaveText('0')
  await app.press('o', 'x')
  await expect(streak(other)).toHaveText('1')
  await app.button('Start').click()
  await expect(app.page.getByRole('listbox').getByRole('option')).toHaveCount(33)
})

const keys = (app) => app.page.getByRole('listbox', { name: 'Letters' }).getByRole('option')

test('the language chosen for a list is kept through edits and reloads with the dialog open', async ({
  app,
}) => {
  const language = app.dialog.getByRole('combobox')
  async function reopen() {
    await app.reload()
    await app.choose('Your own words')
  }

  await app.open('#/hangman')
  await useOwnWords(app, 'sol, mar')
  await app.choose('Your own words')
  await language.selectOption('es')
  await reopen()
  await expect(language).toHaveValue('es')

  await box(app).press('Control+End')
  await box(app).pressSequentially(', pan')
  await reopen()
  await expect(box(app)).toHaveValue(/pan$/)
  await expect(language).toHaveValue('es')

  await language.selectOption('')
  await reopen()
  await expect(language).toHaveValue('')
})

test('Hangman follows a list’s language, whether it is detected or chosen', async ({ app, page }) => {
  await app.open('#/hangman')
  await useOwnWords(app, 'İzmir')
  await app.button('Start').click()
  await expect(keys(app)).toHaveText([...'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'])
  await app.press('i')
  await expect(page.getByRole('img', { name: 'The word: İ blank blank İ blank' })).toBeVisible()
  await app.press('z', 'm', 'r')
  await expect(app.status).toHaveText('You win! It was “İzmir”.')
  await expect(app.status.locator('bdi')).toHaveAttribute('lang', 'tr')

  await app.choose('Your own words')
  await box(app).fill('gato')
  await app.dialog.getByLabel('Language of the words').selectOption({ label: 'Spanish' })
  await app.button('Use these').click()
  await app.reload()
  await app.button('Start').click()
  await expect(keys(app).nth(14)).toHaveText('Ñ')
  await app.press('g', 'a', 't', 'o')

  await app.choose('Your own words')
  await expect(app.dialog.getByLabel('Language of the words')).toHaveValue('es')
  await box(app).fill('شمس، قمر')
  await expect(app.dialog.getByLabel('Language of the words')).toHaveValue('')
  await expect(box(app)).toHaveAttribute('dir', 'rtl')
  await app.button('Use these').click()
  await app.button('Start').click()
  await expect(keys(app)).toHaveCount(31)
  await app.press('Home', 'ArrowLeft')
  await expect(page.getByRole('option', { selected: true })).toHaveText('ب')
  const [first, second] = [await keys(app).nth(0).boundingBox(), await keys(app).nth(1).boundingBox()]
  expect(first.x).toBeGreaterThan(second.x)
  await expectAccessible(page, 'an Arabic word')
})

/** Each inner list is one composition, whose last text is then confirmed. */
const COMPOSITIONS = {
  さかな: [['s', 'さ', 'さk', 'さか', 'さかn', 'さかな']],
  コーヒー: [['k', 'こ', 'こー', 'こーh', 'こーひ', 'こーひー', 'コーヒー']],
  하다: [['ㅎ', '하', '핟', '하'], ['다']],
  你好: [['n', 'ni', "ni'h", "ni'hao", '你好']],
  Monday: [['m', 'mo', 'mon', 'mond', 'monda', 'monday']],
}

for (const [word, compositions] of Object.entries(COMPOSITIONS))
  test(`composing ${word} in Typing takes it with no slip`, async ({ app, page, context }) => {
    await page.clock.install()
    await app.open('#/typing')
    await useOwnWords(app, word)
    await app.button('Start').click()
    await expect(page.locator('[data-word]').first()).toHaveAttribute('dir', 'ltr')
    const session = await context.newCDPSession(page)
    for (const texts of compositions) {
      for (const text of texts)
        await session.send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        })
      await session.send('Input.insertText', { text: texts.at(-1) })
    }
    await expect(page.getByRole('textbox', { name: 'Type here' })).toHaveValue('')
    await expect(page.getByLabel('Score', { exact: true })).toHaveText(`${10 * word.length}`)
    await page.clock.runFor(40_000)
    await expect(app.status).toContainText('Accuracy 100%')
  })

test('20,000 pasted words are read, and far more are refused without losing the list', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  async function paste(count) {
    const words = Array.from({ length: count }, (_, index) =>
      `w${index}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]),
    )
    await page.evaluate((text) => navigator.clipboard.writeText(text), words.join('\n'))
    await app.press('ControlOrMeta+a', 'ControlOrMeta+v')
  }
  await app.open('#/typing')
  await app.choose('Your own words')
  await expect(box(app)).toBeFocused()
  await paste(20_000)
  await expect(app.dialog).toContainText('2,000 to play, 18,000 left out:')
  expect(await box(app).inputValue()).toMatch(/^wa, wb, wc, /)
  await paste(200_000)
  await expect(app.dialog.getByRole('alert')).toContainText('too much text')
  await expect(app.dialog).toContainText('2,000 to play, 18,000 left out:')
})
