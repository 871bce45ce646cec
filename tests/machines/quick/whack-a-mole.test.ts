import { expect, test } from 'vitest'
import { moleMachine } from '#machines/whack-a-mole/machine.ts'
import { HOLES, planMoles, ROUND_MS, STUN_MS, tallyHits } from '#machines/whack-a-mole/rules/moles.ts'
import { start } from './support.ts'

function started() {
  const game = start(moleMachine)
  game.send('START')
  return game
}

function hitMoles(game, wanted, frame) {
  game.context().moles.forEach(({ hole, from }, index) => {
    game.wait(from + 100 - game.context().elapsed, frame)
    if (wanted(index)) game.send('WHACK', { hole })
  })
  game.wait(ROUND_MS, frame)
}

test('a higher difficulty brings more moles for less time, never two in a hole', () => {
  const plans = [1, 2, 3, 4, 5].map((difficulty) => planMoles('seed', difficulty))
  for (const [index, moles] of plans.entries()) {
    const easier = plans[index - 1]
    if (easier) expect(moles.length > easier.length && moles[0].until < easier[0].until).toBe(true)
    expect(
      moles.filter(
        (a) =>
          a.until > ROUND_MS ||
          moles.some((b) => a !== b && a.hole === b.hole && a.from <= b.from && b.from < a.until),
      ),
    ).toEqual([])
  }
})

test.each([7, 16, 250])('the score is the share of moles hit, at %i ms a frame', (frame) => {
  const game = started()
  const total = game.context().moles.length
  hitMoles(game, (index) => index < 10, frame)
  expect(game.results.map(({ data }) => data)).toEqual([{ level: 'Gentle', score: Math.round(1000 / total) }])
})

test('a mole counts once, and nothing counts after time is up', () => {
  const game = started()
  const [{ hole, from }] = game.context().moles
  game.wait(from)
  game.send('WHACK', { hole })
  game.send('WHACK', { hole })
  expect([game.state(), tallyHits(game.context())]).toEqual([
    { running: 'ready' },
    { hit: 1, seen: 1, percent: 100 },
  ])
  game.wait(ROUND_MS)
  for (const hole of HOLES) game.send('WHACK', { hole })
  expect([game.state(), tallyHits(game.context()).hit, game.results.length]).toEqual(['over', 1, 1])
})

test('a second Start, or the slider, does nothing in mid-round; a pause stops the clock and keeps a stun', () => {
  const game = started()
  game.wait(100)
  game.send('WHACK', { hole: 0 })
  const before = game.context()
  game.send('START')
  game.send('SET_DIFFICULTY', { difficulty: 5 })
  game.send('PAUSE')
  game.wait(5000)
  game.send('RESUME')
  expect([game.state(), game.context()]).toEqual([{ running: 'stunned' }, before])
  game.wait(STUN_MS)
  expect(game.state()).toEqual({ running: 'ready' })
})

test.each([50, 300, 700])('hammering every hole each %i ms does not pay', (every) => {
  const game = started()
  while (game.state() !== 'over') {
    for (const hole of HOLES) game.send('WHACK', { hole })
    game.wait(every)
  }
  expect(game.results[0].data.score).toBeLessThan(20)
})

test('a practice round is not recorded', () => {
  const game = start(moleMachine)
  game.send('START')
  game.send('PRACTICE')
  game.wait(ROUND_MS)
  expect([game.state(), game.results]).toEqual(['over', []])
})

test('a hole or a difficulty that does not exist is refused', () => {
  const game = start(moleMachine)
  const allowed = [0, 1, 2.5, 5, 6].filter((difficulty) =>
    game.snapshot().can({ type: 'SET_DIFFICULTY', difficulty }),
  )
  expect(allowed).toEqual([1, 5])
  game.send('START')
  expect([-1, 0, 8, 9].filter((hole) => game.snapshot().can({ type: 'WHACK', hole }))).toEqual([0, 8])
})
