import { expect } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { inviteByLink, inviteLive, takeLink, takeTurns, test } from './support/friends.ts'

test.use({ hasRooms: true })

const follow = ({ page }, hash) => page.evaluate((hash) => (location.hash = hash), hash)

test('every way out of a live match asks first, even before the first move', async ({
  app: ann,
  newDevice,
}) => {
  const bo = await newDevice()
  await inviteByLink(bo)
  await bo.play(5)
  const moveLink = await takeLink(bo)
  const otherRoom = await inviteLive(bo)
  await ann.open()
  await follow(bo, await inviteLive(ann))
  await bo.button('Leave the match').click()
  await ann.isIn('overlay.closed')

  const ways = [
    () => ann.choose('New game'),
    () => ann.choose('End play'),
    () => ann.button('Leave').click(),
    ...['#/?moves=5', moveLink, otherRoom].map((link) => () => follow(ann, link)),
  ]
  for (const leave of ways) {
    await leave()
    await expect(ann.button('Stay')).toBeFocused()
    await ann.press(5)
    await ann.button('Stay').click()
    await expect(ann.dialog).toBeHidden()
  }
  await ann.hasMarks('.........')
  await takeTurns([ann, bo], [1, 2])

  await ann.choose('End play')
  await expect(ann.dialog).toContainText('Leave this match?')
  await expectAccessible(ann.page, 'the question before leaving')
  await ann.button('Leave the match').click()
  await ann.isIn('goodbye')
  await expect(bo.score).toContainText('Away')
})

test('a watcher is asked too', async ({ app: ann, newDevice }) => {
  await ann.open()
  const link = await inviteLive(ann)
  await newDevice(link)
  await ann.isIn('overlay.closed')
  const watcher = await newDevice(link)
  await expect(ann.status).toContainText('1 person is watching.')
  for (const leave of [() => watcher.choose('New game'), () => follow(watcher, '#/?moves=5')]) {
    await leave()
    await expect(watcher.dialog).toContainText('To watch again')
    await watcher.button('Stay').click()
    await expect(watcher.dialog).toBeHidden()
  }
  await watcher.button('Leave').click()
  await watcher.button('Leave the match').click()
  await expect(ann.status).not.toContainText('watching')
})

test('with storage blocked, a reload keeps the seat, and the address never holds its token', async ({
  app: ann,
  newDevice,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
  })
  const bo = await newDevice()
  const link = await inviteLive(bo)
  await ann.open(link)
  await bo.isIn('overlay.closed')
  await ann.rename('Ann')
  await expect(ann.score).toContainText('Ann')
  await takeTurns([bo, ann], [5])
  await ann.reload()
  await takeTurns([ann, bo], [1, 2])
  await expect(page).toHaveURL(`${ann.url}#/`)

  await ann.choose('Past games')
  await expect(page).toHaveURL(/past/)
  await ann.reload()
  await ann.button('Go there').click()
  await ann.choose('End play')
  await ann.button('Leave the match').click()
  await ann.isIn('goodbye')
  await ann.reload()
  await ann.hasMarks('.........')

  // Choices writes entries of its own in the browser's history.
  await follow(ann, '#/choices')
  await ann.button('Play').click()
  await expect.poll(() => page.evaluate(() => history.state?.choices)).toBeTruthy()
  await ann.reload()
  await follow(ann, link)
  await takeTurns([ann, bo], [8])
  await expect(bo.score).toContainText('Ann Connected')
})
