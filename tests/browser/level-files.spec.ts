import { expect, test } from './support/app.ts'

test('a level file is read as Notepad saves Unicode, and refused in an older encoding', async ({
  app,
  page,
}) => {
  const text = JSON.stringify([{ name: 'Château', map: ['B12', 'F13', 'b.f'] }])
  const importLevels = (buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'Mine.json', mimeType: '', buffer })

  await app.open('#/rulebound')
  await app.button('Levels').click()
  await importLevels(Buffer.from(text, 'latin1'))
  await expect(app.alert).toContainText('The file is not Unicode text.')
  await importLevels(Buffer.from(`\ufeff${text}`, 'utf16le'))
  await expect(page.locator('.level-card').filter({ hasText: 'Château' })).toBeVisible()
})
