import { expect, test } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { ticTacToeStatistics } from '#machines/tic-tac-toe/statistics.ts'
import { findEnding } from '#machines/tic-tac-toe/match/live/room.ts'
import { currentPosition, findWinner } from '#machines/tic-tac-toe/round.ts'
import { createWorld, recordedBy } from './world.ts'

const GAMES = 5

/** A fifth of the messages are lost and a fifth come twice. Their delays differ enough to reorder them. */
const badNetwork = (random) => () =>
  Array.from({ length: pick([0, 1, 1, 1, 2], random) }, () => random() * pick([50, 500, 4000], random))

/** Does something that a player might do, whether or not it is allowed just now. */
function act(device, random, resignations) {
  const { legal } = currentPosition(device.round())
  if (legal.length > 0 && random() < 0.6) device.send('PLAY', { square: pick(legal, random) })
  if (random() < 0.03) device.sendToMatch('ASK_TAKEBACK')
  if (random() < 0.6) device.sendToMatch('ANSWER_TAKEBACK', { isAllowed: random() < 0.7 })
  if (random() < resignations) device.sendToMatch('RESIGN')
  if (random() < 0.3 && device.table().match.room.game < GAMES) device.sendToMatch('REMATCH')
}

function disturb(device, random) {
  if (random() < 0.02) device.cut()
  if (random() < 0.02) device.reload()
  if (random() < (device.isOnline ? 0.01 : 0.1)) device.isOnline = !device.isOnline
}

/** Plays a match to its end, and returns the ending of each game as the server saw it. */
function playMatch(world, devices, random, resignations) {
  const endings = []
  const seen = { takebacks: 0 }
  let before = world.room
  world.onChange = () => {
    const { room } = world
    if (findEnding(room)) endings[room.game - 1] = findEnding(room)
    if (room.game === before.game && room.moves.length < before.moves.length) seen.takebacks++
    before = room
  }
  world.delays = badNetwork(random)
  for (let step = 0; endings.length < GAMES && step < 20_000; step++) {
    for (const device of devices) {
      act(device, random, resignations)
      disturb(device, random)
    }
    world.pass(random() * 1500)
  }
  world.delays = () => [10]
  for (const device of devices) device.isOnline = true
  world.pass(30_000)
  return { endings, ...seen }
}

test.each([
  ['classic', 0.003, [1, 2, 3, 4, 5, 6]],
  ['misere', 0.003, [7, 8]],
  ['4x4x3', 0.003, [9, 10]],
  ['ultimate', 0.002, [11]],
  ['gomoku', 0.01, [12]],
])('on %s over a bad network, both sides record every game once and agree', (board, resignations, seeds) => {
  const all = { takebacks: 0, resignations: 0 }
  for (const seed of seeds) {
    const world = createWorld(board)
    const [ann, bob, watcher] = ['Ann', 'Bob', 'Cat'].map((name) => world.openDevice(name))
    world.pass(100)
    const { endings, takebacks } = playMatch(world, [ann, bob, watcher], seededRandom(seed), resignations)

    expect(endings).toHaveLength(GAMES)
    const results = ann
      .allResults()
      .map(({ id, data }) => ticTacToeStatistics.parseResult(data, ticTacToeStatistics.version, id))
    expect(results.map(({ winner }) => winner ?? 'ties')).toEqual(endings)
    expect(results.map(({ first }) => first).join('')).toBe('XOXOX')
    for (const result of results) expect(result).toMatchObject({ X: { name: 'Ann' }, O: { name: 'Bob' } })
    expect(recordedBy(bob)).toEqual(recordedBy(ann))
    expect(new Set(ann.allResults().map(({ id }) => id)).size).toBe(GAMES)
    expect(watcher.allResults()).toEqual([])

    const count = (ending) => endings.filter((each) => each === ending).length
    for (const device of [ann, bob, watcher]) {
      expect(device.score()).toEqual({
        X: count('X'),
        O: count('O'),
        ties: count('ties'),
      })
      expect(device.round().moves).toEqual(world.room.moves)
      expect(findWinner(device.round()) ?? 'ties').toBe(endings.at(-1))
    }
    all.takebacks += takebacks
    all.resignations += results.filter(({ resigned }) => resigned).length
  }
  expect(Math.min(all.takebacks, all.resignations)).toBeGreaterThan(0)
})
