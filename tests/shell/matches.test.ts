import { beforeEach, expect, test, vi } from 'vitest'
import { findMatch, keepMatch } from '#games/tic-tac-toe/friend/matches.ts'
import { toRound } from '#machines/tic-tac-toe/match/live/place.ts'
import { newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import type { TicTacToeActor } from '#machines/tic-tac-toe/machine.ts'
import { DEFAULT_SETTINGS, type Mark } from '#machines/tic-tac-toe/players.ts'
import type { GameState } from '#machines/tic-tac-toe/round.ts'

const record = vi.hoisted(() => ({
  items: new Map<string, unknown>(),
  listeners: [] as ((item: GameState) => void)[],
}))

// The real collection needs a browser's database.
vi.mock('#actors/collection.ts', () => ({
  openCollection: ({ parse }: { parse: (raw: unknown) => GameState }) => ({
    find: async (id: string) => (record.items.has(id) ? parse(record.items.get(id)) : undefined),
    keep: async (id: string, value: unknown) => void record.items.set(id, value),
    watch: (listener: (item: GameState) => void) => record.listeners.push(listener),
  }),
}))

const room = newRoom({ id: 'room', code: 'BCDFGH', board: 'classic', first: 'X', mark: 'X', name: 'Ann' })

const inRoom = (token: string, mark: Mark | null): GameState => ({
  settings: DEFAULT_SETTINGS,
  round: toRound({ token, mark, room, unconfirmed: [] }),
})
const [seated, watching] = [inRoom('seated', 'O'), inRoom('watching', null)]

const keep = (context: GameState) =>
  keepMatch({ getSnapshot: () => ({ status: 'active', context }) } as TicTacToeActor, context)

const keptMatch = async () => (await findMatch(room.id))?.round.match

beforeEach(() => record.items.clear())

test('a seat replaces a watcher in the record of matches, but never the other way round', async () => {
  await keep(watching)
  expect(await keptMatch()).toMatchObject({ token: 'watching' })
  await keep(seated)
  await keep(watching)
  expect(await keptMatch()).toMatchObject({ token: 'seated' })
})

test('a seated tab puts its token back when a watching tab has written over it', async () => {
  await keep(seated)
  record.items.clear()
  for (const listener of record.listeners) listener(watching)
  expect(await keptMatch()).toMatchObject({ token: 'seated' })
})
