import { WebSocket } from 'ws'
import { expect, test } from './support/app.ts'

/** Makes a room for Ann, who plays X over a bare socket. */
async function openRoom(host, board = 'classic') {
  const socket = new WebSocket(`${host.url.replace('http', 'ws')}rooms`)
  const ann = { send: (message) => socket.send(JSON.stringify(message)) }
  socket.on('error', () => undefined)
  socket.on('message', (data) => Object.assign(ann, JSON.parse(data)))
  socket.on('open', () =>
    ann.send({ type: 'create', token: 'a'.repeat(28), name: 'Ann', board, mark: 'X', first: 'X' }),
  )
  await expect.poll(() => ann.room).toBeDefined()
  return ann
}

const follow = (app, room) => app.page.evaluate((id) => (location.hash = `#/?room=${id}`), room)
const SEATED = 'match.current.open.reachable.online.connected.friend.present'

test.describe('on a host with rooms', () => {
  test.use({ hasRooms: true })

  test('an invitation that is broken, unknown or declined costs no game and takes no seat', async ({
    app,
    host,
  }) => {
    const ann = await openRoom(host, 'gomoku')
    await app.open()
    await app.play(5)
    await follow(app, ann.room.id.slice(0, 5))
    await expect(app.alert).toContainText('The invitation is incomplete')
    await follow(app, 'b'.repeat(20))
    await expect(app.alert).toContainText('no longer on the server')
    await follow(app, ann.room.id)
    await app.button('Keep my game').click()
    await app.hasMarks('....X....')
    expect(ann.room.names.O).toBeNull()

    await follow(app, ann.room.id)
    await app.button('Open the link').click()
    await app.isIn(SEATED)
    await expect(app.square('h8')).toBeVisible()
  })

  test('the invitation leads back to the seat, and two tabs record a missed ending once', async ({
    app,
    host,
    newTab,
  }) => {
    const ann = await openRoom(host)
    await app.open()
    await follow(app, ann.room.id)
    await app.isIn(SEATED)
    await app.choose('End play')
    await app.button('Leave the match').click()
    await expect.poll(() => ann.connected.O).toBe(false)
    ann.send({ type: 'resign', game: 1 })
    await expect.poll(() => ann.room.resigned).toBe('X')

    for (const tab of [await newTab(), await newTab()]) {
      await follow(tab, ann.room.id)
      await tab.isIn(SEATED)
      await tab.isIn('won')
      await tab.hasPlayed(1)
    }
    expect(ann.watchers).toBe(0)
  })
})

test('on a static host an invitation is explained, and the game stays', async ({ app }) => {
  await app.open()
  await app.play(5)
  await follow(app, 'b'.repeat(20))
  await expect(app.alert).toContainText('The server for live games did not answer')
  await app.hasMarks('....X....')
})
