import { expect, test } from 'vitest'
import { scoresStatistics } from '#machines/core/scores.ts'
import { toSave, wheelFormat } from '#machines/wheel/format.ts'
import { currentAngle, wheelMachine } from '#machines/wheel/machine.ts'
import { percentChance, PRIZES, segmentAt, SEGMENTS, TURN } from '#machines/wheel/rules/wheel.ts'
import { start } from './support.ts'

function spin(game, spinFor = 500, frame = 1000) {
  game.send('SPIN')
  game.wait(spinFor, frame)
  game.send('STOP')
  game.wait(5000, frame)
}

test('the segments fill the wheel, and each edge belongs to the segment it begins', () => {
  expect(SEGMENTS.at(-1).to).toBe(TURN)
  for (const [index, segment] of SEGMENTS.entries()) {
    for (const turns of [0, 3, -2]) {
      expect(segmentAt(segment.from + turns * TURN)).toBe(segment)
      expect(segmentAt(segment.from + turns * TURN - 1e-9)).toBe(SEGMENTS.at(index - 1))
    }
  }
})

test('the wheel only slows after Stop, and rests on the segment that is paid', () => {
  for (let run = 0; run < 50; run++) {
    const game = start(wheelMachine, { salt: `run${run}` })
    game.send('SPIN')
    game.wait(400 + run * 37)
    game.send('STOP')
    const angles = []
    for (; game.state() !== 'idle'; game.wait(20)) angles.push(currentAngle(game.snapshot()))
    const speeds = [...angles, currentAngle(game.snapshot())]
      .slice(1)
      .map((angle, index) => angle - angles[index])
    expect(speeds.every((speed, index) => speed >= 0 && speed <= (speeds[index - 1] ?? 3.2) + 1e-9)).toBe(
      true,
    )
    expect(game.context().balance).toBe(1000 + PRIZES[segmentAt(currentAngle(game.snapshot())).colour])
  }
})

test('neither timing, frame rate nor a reload in mid-spin changes what is paid', () => {
  const [plain, quick, reloading] = [0, 1, 2].map(() => start(wheelMachine))
  spin(plain)
  spin(quick, 1234, 7)
  reloading.send('SPIN')
  const resumed = start(wheelMachine, {
    salt: 'other',
    save: wheelFormat.parseSave(toSave(reloading.snapshot()), 1),
  })
  resumed.wait(5000)
  expect(plain.results).toHaveLength(1)
  expect([quick.results, resumed.results]).toEqual([plain.results, plain.results])
})

test('runs really end, in Game Over and a fresh $1,000, at the odds that are shown', () => {
  const counts = {}
  const lengths = Array.from({ length: 200 }, (_, run) => {
    const game = start(wheelMachine, { salt: `run${run}` })
    while (game.state() !== 'gameOver' && game.results.length < 5000) spin(game)
    expect([game.state(), game.context().balance, game.results.at(-1).data.score <= 0]).toEqual([
      'gameOver',
      1000,
      true,
    ])
    game.results.reduce(
      (before, { data: { score } }) => ((counts[score - before] = (counts[score - before] ?? 0) + 1), score),
      1000,
    )
    return game.results.length
  })
  const spins = lengths.reduce((a, b) => a + b)
  for (const [colour, prize] of Object.entries(PRIZES))
    expect(Math.abs((100 * counts[prize]) / spins - percentChance(colour))).toBeLessThan(2)
  expect(lengths.sort((a, b) => a - b)[100]).toBeLessThan(30)
})

test('each spin is a result of its own, and only the first counts as a game', () => {
  const game = start(wheelMachine)
  spin(game)
  spin(game)
  expect(game.results.map(({ id, data }) => [id, data.level, data.continues])).toEqual([
    ['salt.1.0', 'wheel', false],
    ['salt.1.1', 'wheel', true],
  ])
})

function gamesPlayed(results) {
  const summary = scoresStatistics.emptySummary()
  for (const { data } of results) scoresStatistics.tally(summary, scoresStatistics.parseResult(data, 1))
  return scoresStatistics.parseSummary(summary).get('wheel').games
}

test('each run counts as one game, even if a reset has erased its first spin', () => {
  const runs = ['salt', 'other'].map((salt) => {
    const game = start(wheelMachine, { salt })
    spin(game)
    spin(game)
    return game.results
  })
  expect(gamesPlayed(runs.flat())).toBe(2)
  expect(gamesPlayed(runs.flatMap((results) => results.slice(1)))).toBe(2)
})

test('a run whose first spin was stored without its name is not counted twice', () => {
  const first = { level: 'wheel', score: 500, continues: false }
  const later = { ...first, continues: true }
  expect(gamesPlayed([{ data: first }, { data: { ...later, run: 'salt.1' } }])).toBe(1)
  expect(gamesPlayed([{ data: later }, { data: later }])).toBe(1)
})

test('a stored summary with scores but no games is refused, so that it is rebuilt', () => {
  const summary = new Map([['wheel', { games: 0, best: 500, recent: [500] }]])
  expect(() => scoresStatistics.parseSummary(summary)).toThrow()
})
