import { expect } from './support/app.ts'
import { inviteLive, takeTurns, test } from './support/friends.ts'

test.use({ hasRooms: true })

test('the recording of a live game has its squares as players know them, and not the seat’s token', async ({
  app: ann,
  newDevice,
}) => {
  const tokens = new Set<string>()
  ann.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => tokens.add(JSON.parse(String(payload)).token)),
  )
  await ann.open()
  const bo = await newDevice(await inviteLive(ann))
  await ann.isIn('overlay.closed')
  await takeTurns([ann, bo], [5, 1])
  await ann.choose('Statechart')
  const [download] = await Promise.all([
    ann.page.waitForEvent('download'),
    ann.button('Save recording').click(),
  ])
  await expect(ann.button('Open recording')).toHaveCount(0)

  const text = (await (await download.createReadStream()).setEncoding('utf8').toArray()).join('')
  const { actors, values, runs } = JSON.parse(text)
  const squares = actors
    .flatMap(({ log }) => log)
    .filter(({ type }) => type === 'PLAY')
    .map(({ payload }) => runs[values[payload].runs[0]])
    .map(({ names, values: fields }) => values[fields[names.indexOf('square')]].label)
  expect(squares).toContain('5')
  expect(squares).not.toContain('4')
  const [token] = [...tokens].filter(Boolean)
  expect(token).toMatch(/^\w{28,}$/)
  expect(text).not.toContain(token)
})
