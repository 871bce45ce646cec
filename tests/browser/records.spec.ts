import { readFile } from 'node:fs/promises'
import { expect, test } from './support/app.ts'

const SGF = '(;GM[4]SZ[13]PB[<b>Ivy</b>]PW[Noor (Jr.)]RE[W+R];B[gg];W[aa])'

const pasteBox = (page) => page.getByRole('textbox', { name: 'Paste moves' })

async function chooseFile(app, name, content) {
  const chooser = app.page.waitForEvent('filechooser')
  await app.button('Choose a file').click()
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) })
}

async function dropFile(app, content) {
  const dataTransfer = await app.page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'dropped'))
    return transfer
  }, content)
  await app.page.getByRole('heading', { name: 'Moves as text' }).dispatchEvent('drop', { dataTransfer })
}

test('a file’s names, board and result outlast a reload, and are saved as SGF', async ({ app, page }) => {
  await app.open()
  await app.choose('Past games', 'Moves as text')
  await chooseFile(app, 'club.sgf', Buffer.from(`\uFEFF${SGF}`, 'utf16le'))
  await app.isIn('screens.pastedReview')
  await app.reload()
  await expect(page.locator('.review-header bdi')).toHaveText(['<b>Ivy</b>', 'Noor (Jr.)'])
  await expect(page.locator('.review-header h2')).toContainText('Noor (Jr.) won by resignation')
  const address = page.url()

  await app.button('Copy or paste').click()
  await expect(page.getByRole('textbox', { name: 'This game’s moves' })).toHaveValue('g7a13')
  const download = page.waitForEvent('download')
  await app.button('Save as SGF').click()
  const saved = await readFile(await (await download).path(), 'utf8')
  await app.press('Escape')
  await app.button('Done').click()
  await app.isIn('screens.table')
  await app.choose('Past games', 'Moves as text')
  await dropFile(app, saved)
  await expect(page).toHaveURL(address)
})

test('an SGF file is read in the encoding that it declares', async ({ app, page }) => {
  await app.open()
  await app.choose('Past games', 'Moves as text')
  await chooseFile(app, 'old.sgf', Buffer.from('(;CA[ISO-8859-1]PB[José]PW[Zoë];B[hh])', 'latin1'))
  await expect(page.locator('.review-header bdi')).toHaveText(['José', 'Zoë'])
})

test('a refusal gives the cause and the forms, and keeps what was typed', async ({ app, page }) => {
  await app.open('#/?play=gomoku')
  await page.locator('[data-square="h8"]').waitFor()
  await app.choose('Past games', 'Moves as text')
  const board = page.getByRole('combobox', { name: 'Board' }).last()
  await pasteBox(page).fill('1.')
  await expect(board).toHaveValue('gomoku')

  await dropFile(app, 'Piskvorky 20x20, 11:11, 0\n10,10,0\n-1')
  await expect(app.alert).toContainText(/dropped was not opened.*20 x 20.*numbered lists/)
  await chooseFile(app, 'large.sgf', SGF.padEnd(1_000_001))
  await expect(app.alert).toContainText('the limit is 1 MB')
  await chooseFile(app, 'old.sgf', Buffer.from('(;PB[José];B[hh])', 'latin1'))
  await expect(app.alert).toContainText('Save it as UTF-8')
  await expect(pasteBox(page)).toHaveValue('1.')

  await pasteBox(page).fill(SGF)
  await expect(board).toHaveValue('13x13x5')
  await expect(board).toBeDisabled()
})
