import { beforeEach, expect, test, vi } from 'vitest'
import { matches, matchStorage } from '#games/tic-tac-toe/actors/matches.ts'
import { readLink } from '#games/tic-tac-toe/links/readLink.ts'
import { newLiveMatch } from '#machines/tic-tac-toe/match/live/place.ts'
import { newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { exchange, linkDevice } from '../machines/tic-tac-toe/devices.ts'
import { settle, startGame } from '../machines/tic-tac-toe/support.ts'

const stored = vi.hoisted(() => ({ items: new Map(), listeners: new Set() }))

// The real collection and the real results need a browser's database.
vi.mock('#actors/collection.ts', () => ({
  openCollection: ({ parse, version }) => ({
    find: async (id) => (stored.items.has(id) ? parse(stored.items.get(id), version) : undefined),
    keep: async (id, value) => void stored.items.set(id, value),
    watch(listener) {
      stored.listeners.add(listener)
      return () => stored.listeners.delete(listener)
    },
  }),
}))
vi.mock('#actors/history.ts', () => ({}))

const room = newRoom({ id: 'room', code: 'BCDFGH', board: 'classic', first: 'X', mark: 'X', name: 'Ann' })
const [seated, watching] = [newLiveMatch(room, 'seated', 'O'), newLiveMatch(room, 'watching', null)]

async function openInTab(match) {
  const provided = { actors: { storage: matchStorage } }
  const tab = startGame({ live: provided, link: provided })
  tab.openMatch(match)
  await settle()
  return tab
}

beforeEach(() => {
  stored.items.clear()
  stored.listeners.clear()
})

test('a seat replaces a watcher among the stored matches, but never the other way round', async () => {
  await openInTab(watching)
  expect(await matches.find(room.id)).toMatchObject({ token: 'watching' })
  await openInTab(seated)
  await openInTab(watching)
  expect(await matches.find(room.id)).toMatchObject({ token: 'seated' })
})

test('a seated tab puts its token back when a watching tab has written over it', async () => {
  await openInTab(seated)
  stored.items.set(room.id, watching)
  for (const listener of stored.listeners) listener(watching)
  await settle()
  expect(await matches.find(room.id)).toMatchObject({ token: 'seated' })
})

test('a tab that opens an old copy of a match by link is brought up to the stored one', async () => {
  const [ann, ben] = [linkDevice('Ann'), linkDevice('Ben')]
  ann.invite('Ben')
  exchange(ann, ben, [1, 4, 2])
  await openInTab(ann.copies.at(-1))
  const tab = await openInTab(ann.copies[0])
  expect([tab.moves(), (await matches.find(ann.copies[0].id)).moves]).toEqual([
    [1, 4, 2],
    [0, 3, 1],
  ])
})

test('a friend’s link asks before it replaces a game that nothing else would bring back', async () => {
  const [ann, ben, other] = ['Ann', 'Ben', 'Cy'].map((name) => linkDevice(name))
  ann.invite('Ben')
  const link = exchange(ann, ben, [1, 4]).at(-1)
  const asks = async (device) => (await readLink(link, device.table())).replacesRound
  expect([await asks(ann), await asks(other)]).toEqual([false, false])
  other.play(5)
  expect(await asks(other)).toBe(true)
  other.invite('Di')
  other.play(5)
  expect(await asks(other)).toBe(true)
  other.link()
  expect(await asks(other)).toBe(false)
})

test('a link to a board asks before it ends a game, and then needs no second answer', async () => {
  const game = startGame()
  game.play(5)
  const { events, replacesRound } = await readLink('play=gomoku', game.table())
  expect(replacesRound).toBe(true)
  for (const event of events) game.match.send(event)
  expect([game.isAsking(), game.round().board, game.moves()]).toEqual([false, 'gomoku', []])
})
