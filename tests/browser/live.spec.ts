import { expect, X_WINS } from './support/app.ts'
import { expectAccessible } from './support/axe.ts'
import { inviteLive, showScore, takeTurns, test } from './support/friends.ts'
import { expectLargeEnough } from './support/sizes.ts'

const inDialog = (app, name) => app.dialog.getByRole('button', { name, exact: true })

test.describe('on a host with rooms', () => {
  test.use({ hasRooms: true })

  test('two people play a match from one link, and a third watches', async ({ app: ann, newDevice }) => {
    await ann.open()
    await ann.rename('Ann')
    const link = await inviteLive(ann)
    await expect(ann.dialog).toContainText('--host 0.0.0.0')
    await expectAccessible(ann.page, 'the invitation')
    await expectLargeEnough(ann.page, 'the invitation')

    const bo = await newDevice(link)
    await ann.isIn('overlay.closed')
    await bo.rename('<b>Bo')
    await expect(ann.score).toContainText('<b>Bo Connected')
    await expect(bo.score).toContainText('You play O')
    await expect(ann.button('Hint')).toHaveCount(0)

    const watcher = await newDevice(link)
    await expect(watcher.status).toContainText('You are watching.')
    await expect(watcher.button('Resign')).toHaveCount(0)
    await expect(ann.status).toContainText('1 person is watching.')

    await takeTurns([ann, bo], X_WINS)
    for (const { status } of [ann, bo, watcher]) await expect(status).toContainText('Ann wins')
    await showScore([ann, bo, watcher], 1, 0, 0)
    await bo.button('Well played').click()
    await expect(ann.page.getByRole('img', { name: '<b>Bo: Well played' })).toBeVisible()
    await expectAccessible(ann.page, 'a finished live game')
    await expectLargeEnough(ann.page, 'a finished live game')

    await bo.button('Review').click()
    await expect(bo.button('Done')).toBeVisible()
    await expect(bo.button('Retry this move')).toHaveCount(0)
    await bo.button('Done').click()

    await ann.press('Enter')
    await expect(bo.status).toContainText('asks for a rematch')
    await bo.button('Rematch').click()
    await takeTurns([bo, ann], [5])
    await ann.button('Resign').click()
    await inDialog(ann, 'Resign').click()
    for (const { status } of [ann, bo, watcher]) await expect(status).toContainText('<b>Bo wins')
    await showScore([ann, bo, watcher], 1, 1, 0)
    await ann.hasPlayed(2)
    await bo.hasPlayed(2)
    await watcher.hasPlayed(0)
  })

  test('a game goes on after a takeback, a reload, a lost network and a restart', async ({
    app: ann,
    newDevice,
    host,
  }) => {
    await ann.open()
    const bo = await newDevice(await inviteLive(ann))
    await ann.isIn('overlay.closed')

    await takeTurns([ann, bo], [9])
    await ann.button('Take back').click()
    await bo.button('Allow').click()
    await ann.hasMarks('.........')
    await takeTurns([ann, bo], [1])

    await bo.page.goto('about:blank')
    await expect(ann.score).toContainText('Away')
    await bo.open()
    await ann.reload()
    await takeTurns([bo, ann], [4])
    host.dropConnections()
    await takeTurns([ann, bo], [2])
    await host.restart()
    await takeTurns([bo, ann], [5, 3])

    await showScore([ann, bo], 1, 0, 0)
    await ann.reload()
    await ann.hasPlayed(1)
    await bo.hasPlayed(1)
  })

  test('a move that is not confirmed says so, until it is', async ({ app: ann, newDevice }) => {
    let isLosingMoves = true
    await ann.page.routeWebSocket(/rooms$/, (page) => {
      const server = page.connectToServer()
      page.onMessage((message) => (isLosingMoves && message.includes('"move"')) || server.send(message))
    })
    await ann.open()
    const bo = await newDevice(await inviteLive(ann))
    await ann.isIn('overlay.closed')
    await ann.play(5)
    await expect(ann.status).toContainText('Your move is not confirmed yet')
    await expect(ann.score).not.toContainText('Connected')
    isLosingMoves = false
    await bo.hasMarks('....X....')
    await expect(ann.score).toContainText('Connected')
  })

  test('a code joins a match, and nothing ends a game unasked', async ({ app: ann, newDevice }) => {
    await ann.open()
    await inviteLive(ann)
    const code = await ann.dialog.locator('.code strong').innerText()

    const bo = await newDevice()
    await bo.play(5)
    await bo.choose('Invite a friend')
    async function join(typed) {
      await bo.dialog.getByRole('textbox', { name: 'code' }).fill(typed)
      await bo.button('Join').click()
      await bo.button('Start the match').click()
    }
    await join('AAAAAA')
    await expect(bo.alert).toContainText('No live game has that code')
    await bo.hasMarks('....X....')
    await expectAccessible(bo.page, 'the ways to invite')
    await expectLargeEnough(bo.page, 'the ways to invite')
    await join(code.toLowerCase())
    await ann.isIn('overlay.closed')
    await takeTurns([ann, bo], [1])

    await bo.button('Classic · Live').click()
    await expect(bo.dialog.getByRole('textbox', { name: 'Your friend’s name' })).not.toBeEditable()
    await inDialog(bo, 'Gomoku').click()
    await bo.button('Keep my game').click()
    await bo.button('Done').click()
    await bo.button('Leave').click()
    await bo.button('Leave the match').click()
    await bo.hasMarks('.........')
    await expect(ann.score).toContainText('Away')

    await bo.choose('Invite a friend')
    await bo.dialog.getByRole('textbox', { name: 'code' }).fill(code)
    await bo.press('Enter')
    await takeTurns([bo, ann], [2])

    const stranger = await newDevice()
    await stranger.choose('Invite a friend')
    await stranger.dialog.getByRole('textbox', { name: 'code' }).fill(code)
    await stranger.press('Enter')
    await expect(stranger.alert).toContainText('That game has both its players')
  })
})

test('a static host offers only play by link', async ({ app }) => {
  await app.open()
  await app.choose('Invite a friend')
  await expect(app.dialog).toContainText('Live play needs a Crosshatch server')
  await expect(app.button('Play live')).toHaveCount(0)
  await app.button('Play by link').click()
  await expect(app.button('Classic · By link')).toBeVisible()
})
