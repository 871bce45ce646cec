import Connection from 'libsql'
import pg from 'pg'
import { describe, inject, onTestFinished } from 'vitest'
import { newToken, Player, seatPlayers } from '#scripts/player.ts'
import { createApp } from '#server/app.ts'
import { addRooms } from '#server/rooms/routes.ts'
import { roomsFile } from '#server/rooms/storage.ts'
import { newFolder } from '../../cli/support.ts'
import { newPostgres } from '../support.ts'

export async function startInstance(location, options = {}) {
  const app = createApp('dist')
  // A slow machine must not be taken for a slow database.
  const limits = { delayMs: 3_600_000, ...options.limits }
  const service = await addRooms(app, { location, ...options, limits })
  const url = `${await app.listen({ host: '127.0.0.1', port: 0 })}/`
  onTestFinished(() => app.close())
  return { app, service, url, connect: (socketOptions) => Player.connect(url, socketOptions) }
}

export const createMessage = (more) => ({
  type: 'create',
  token: newToken(),
  name: 'Ada',
  board: 'classic',
  mark: 'X',
  first: 'X',
  ...more,
})

export const joinMessage = (room, more) => ({
  type: 'join',
  room: room.id,
  token: newToken(),
  name: 'Cy',
  ...more,
})

/** Sends a message, and resolves to the next one that arrives. */
export function ask(player, message) {
  player.send(message)
  return player.read()
}

/** Sends a message, and resolves to the code of the next refusal. */
export async function refusal(player, message) {
  player.send(message)
  return (await player.read(({ type }) => type === 'refused')).code
}

/** Another program's connection to the rooms' database. It runs SQL, and resolves to the rows of a `select`. */
export async function openOutsider(location) {
  if (location.url) {
    const client = new pg.Client(location.url)
    await client.connect()
    onTestFinished(() => client.end())
    return async (sql) => (await client.query(sql)).rows
  }
  const connection = new Connection(roomsFile(location.folder))
  onTestFinished(() => void connection.close())
  return async (sql) => (sql.startsWith('select') ? connection.prepare(sql).all() : connection.exec(sql))
}

/** Two instances with PostgreSQL, started at the same moment. With SQLite, `a` and `b` are the same one. */
export async function openSite(location, options) {
  const count = location.url ? 2 : 1
  const [a, b = a] = await Promise.all(Array.from({ length: count }, () => startInstance(location, options)))
  const seat = (more) => seatPlayers({ X: a.url, O: b.url }, more)
  // Two players see each other only when both instances are listening.
  return { location, a, b, seat, table: await seat() }
}

/** Defines the same tests for each database. They are given a way to open a new site, with two players seated. */
export function onEachDatabase(define) {
  const places = {
    SQLite: async () => ({ folder: newFolder() }),
    'two instances with PostgreSQL': newPostgres,
  }
  for (const [name, newLocation] of Object.entries(places))
    describe.skipIf(name !== 'SQLite' && !inject('postgres'))(name, () =>
      define(async (options) => openSite(await newLocation(), options)),
    )
}
