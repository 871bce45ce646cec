import { readFileSync } from 'node:fs'
import { expect, X_WINS } from './support/app.ts'
import { exportBackup, importBackup, storedIn } from './support/database.ts'
import { exchange, inviteByLink, inviteLive, openLink, showScore, takeLink, test } from './support/friends.ts'

test.use({ hasRooms: true })

async function backUp(app) {
  await app.choose('Statistics')
  const backup = await exportBackup(app)
  await app.press('Escape')
  return backup
}

async function restore(app, backup, report) {
  await app.choose('Statistics')
  await importBackup(app, backup)
  await expect(app.dialog).toContainText(report)
  await app.press('Escape')
  await app.skipSplash()
}

test('a backup carries a match by link both ways, and never a live seat', async ({
  app: phone,
  newDevice,
}) => {
  const [laptop, friend] = [await newDevice(), await newDevice()]
  await phone.open()
  await inviteByLink(phone)
  await phone.rename('Ann', 'Sam')
  const reply = await exchange([phone, friend], [5, 1])
  await inviteLive(phone)
  await phone.press('Escape')
  const first = await backUp(phone)
  expect(first).not.toMatch(/token|"live"/)

  await restore(laptop, first, '2 saved games')
  await laptop.choose('Invite a friend')
  await laptop.dialog.getByRole('button', { name: /^Sam/ }).click()
  await laptop.isIn('overlay.closed')
  await openLink(laptop, reply)
  await laptop.play(9)
  await takeLink(laptop)
  const before = await storedIn(laptop, 'matches')
  await restore(laptop, first, 'already here')
  await restore(laptop, await backUp(friend), 'Imported')
  expect(await storedIn(laptop, 'matches')).toEqual(before)

  await restore(phone, await backUp(laptop), 'Imported')
  expect((await storedIn(phone, 'matches')).map(({ value }) => value)).toEqual(
    expect.arrayContaining([before[0].value, expect.objectContaining({ kind: 'live', mark: 'X' })]),
  )
})

test('an older backup brings no seat, and does not give Player 1’s wins to Player 2', async ({ app }) => {
  const backup = JSON.parse(readFileSync('tests/fixtures/backup-v1-played.json', 'utf8'))
  const saves = backup.saves
    .filter(({ slot }) => slot.startsWith('tic-tac-toe/'))
    .map((save) => ({ ...save, settings: { ...save.settings, symbol: 'O' } }))
  await app.open()
  await app.play(...X_WINS)
  await showScore([app], 1, 0, 0)
  await restore(app, JSON.stringify({ ...backup, saves, profile: [], results: [] }), '3 saved games')
  await app.reload()
  await showScore([app], 1, 0, 0)
  expect(await storedIn(app, 'matches')).toMatchObject([{ value: { kind: 'link', game: 2 } }])
  expect(JSON.stringify(await storedIn(app, 'saves'))).not.toContain('token')
})
