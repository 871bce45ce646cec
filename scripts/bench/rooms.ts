import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { findEnding } from '#machines/tic-tac-toe/match/live/room.ts'
import { otherMark } from '#machines/tic-tac-toe/players.ts'
import { startSite } from '../client.ts'
import { playOn, seatPlayers, type Table } from '../player.ts'
import { atLeast, atMost, percentile, plain, type Figure } from './figure.ts'
import { peakMegabytes, processorMs } from './process.ts'

const GAMES = 1000
const SEATED_AT_ONCE = 100
const MOVE_MS = 2000
const MOVES = 30
const BOARDS = ['classic', 'misere', 'ultimate', 'gomoku']
/** A game that is still waiting this long after the last move was due counts as an error. */
const PATIENCE_MS = 10_000

/** Each move is timed from when it was due until the other player has it, so falling behind cannot be hidden. */
async function playSeries(table: Table, times: number[]): Promise<void> {
  const start = performance.now() + Math.random() * MOVE_MS
  for (let move = 0; move < MOVES; move++) {
    const due = start + move * MOVE_MS
    await sleep(due - performance.now())
    // A timer can fire a little early.
    const began = Math.min(due, performance.now())
    const mover = await playOn(table)
    times.push(performance.now() - began)
    table[otherMark(mover)].send({ type: 'ping' })
    while (findEnding(table.room)) await playOn(table)
  }
}

export async function benchRooms(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'crosshatch-bench-'))
  const server = await startSite(folder)
  try {
    const seat = (_: unknown, index: number): Promise<Table> =>
      seatPlayers({ X: server.url, O: server.url }, { board: BOARDS[index % BOARDS.length] })
    const tables: Table[] = []
    const opened = performance.now()
    while (tables.length < GAMES)
      tables.push(...(await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seat))))
    const seatingMs = performance.now() - opened

    const times: number[] = []
    const usedBefore = processorMs(server.pid)
    const hangUp = (): void =>
      tables.forEach(({ X, O }) => [X, O].forEach(({ socket }) => socket.terminate()))
    const giveUp = setTimeout(hangUp, (MOVES + 1) * MOVE_MS + PATIENCE_MS)
    const results = await Promise.allSettled(tables.map((table) => playSeries(table, times)))
    clearTimeout(giveUp)
    const errors = results.filter(({ status }) => status === 'rejected').length
    return [
      plain(`Seating ${GAMES} games`, seatingMs, ' ms'),
      atMost(`${GAMES} games with a move every ${MOVE_MS / 1000} s, errors`, errors, 0),
      atLeast('Moves delivered', times.length, GAMES * MOVES),
      plain('From one player to the other, median', percentile(times, 50), ' ms'),
      atMost('From one player to the other, 95th percentile', percentile(times, 95), 50, ' ms'),
      plain(
        'The server’s processor time for a move',
        (processorMs(server.pid) - usedBefore) / times.length,
        ' ms',
      ),
      atMost('The server’s peak resident memory', peakMegabytes(server.pid), 250, ' MB'),
    ]
  } finally {
    await server.stop()
    rmSync(folder, { recursive: true })
  }
}
