import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from './support/app.ts'
import { inviteLive, test } from './support/friends.ts'
import { finishChecks, makeNextVersion } from './support/versions.ts'

test.use({ hasRooms: true })

test('a link opens whatever a messenger has put after it', async ({ app, newDevice, page }) => {
  const invitation = await inviteLive(await newDevice())
  for (const ending of ['.', ')', '?utm_source=x']) {
    await app.open(`#/?daily${ending}`)
    await app.isIn('screens.daily.open')
    await app.open(`#/rulebound?name=Sent&map=b.f-1.2&v=1${ending}`)
    await expect(page).toHaveURL(/#\/rulebound$/)
    await app.isIn('notice.clear')
  }
  for (const [moves, marks] of [
    ['5.', '....X....'],
    ['5,1)', 'O...X....'],
    ['5,1,2,8,3,7,4,6,9?utm_source=x', 'OXXXXOOOX'],
  ]) {
    await app.open(`#/?moves=${moves}`)
    await app.hasMarks(marks)
  }
  for (const ending of ['.', ')', '?utm_source=x']) {
    await app.open(invitation + ending)
    await expect(page).toHaveURL(/#\/$/)
    await expect(app.score).toContainText('Playing O')
    await app.isIn('notice.clear')
  }
})

test.describe('a link that only the next version understands', () => {
  test.use({ serviceWorkers: 'allow' })

  /** Makes the next version read a later form of link as it does the link to a position. */
  function teach(dir, link) {
    const script = /next\/[^"]+\.js/.exec(readFileSync(`${dir}/index.html`, 'utf8'))[0]
    const rewrite = `if (location.hash === ${JSON.stringify(link)}) history.replaceState(null, '', '#/?moves=5');`
    writeFileSync(`${dir}/${script}`, rewrite + readFileSync(`${dir}/${script}`, 'utf8'))
  }

  test('its alert and the update leave a small window’s table clear', async ({ app, host, page }, info) => {
    const next = info.outputPath('next')
    makeNextVersion(next)
    await page.setViewportSize({ width: 640, height: 360 })
    await app.open()
    await app.isCached()
    host.deploy(next)
    await finishChecks(page)
    await app.open('#/?board=hexagon&moves=5')
    await expect(app.alert).toBeVisible()
    await expect(app.button('Update ready')).toBeVisible()
    const [menu, seat] = [await app.button('Menu').boundingBox(), await page.locator('.seat.O').boundingBox()]
    expect(seat.y).toBeGreaterThanOrEqual(menu.y + menu.height)
    await app.button('Dismiss').click()
    await expect(app.button('Later')).toBeVisible()
  })

  for (const [kind, link] of Object.entries({
    route: '#/tournament/final',
    parameter: '#/?lesson=3',
    format: '#/?board=hexagon&moves=5',
  }))
    test(`is kept through the update, if its ${kind} is unknown`, async ({ app, host, page }, info) => {
      const next = info.outputPath('next')
      makeNextVersion(next)
      teach(next, link)
      await app.open()
      await app.isCached()
      host.deploy(next)
      await finishChecks(page)

      await app.open(link)
      await expect(page).toHaveURL(/#\/$/)
      await expect(app.button('Update ready')).toBeVisible()
      await app.reload()
      await expect(page.getByText('Update to open your link.')).toBeVisible()
      await app.button('Update ready').click()
      await expect(app.square(5)).toHaveAttribute('data-mark', 'X')
    })
})
