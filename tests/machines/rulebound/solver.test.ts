import { expect, test } from 'vitest'
import { explorer } from '#machines/rulebound/engine/explorer.ts'
import { replay } from '#machines/rulebound/engine/position.ts'
import { search } from '#machines/rulebound/engine/search.ts'
import { solve } from '#machines/rulebound/engine/solver.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'

/** Each look at it takes a millisecond. */
const steppingClock = (now = 0) => ({ now: () => now++ })
const ask = (board, more) =>
  solve({ board, things: board.things, ms: 1e9, bytes: 1e9, ...more }, steppingClock())
const last = BUILT_IN_LEVELS.at(-1)

test('the explorer wins every level', () => {
  for (const level of BUILT_IN_LEVELS) {
    const board = getBoard(level)
    const { moves } = search(board, board.things, explorer(), { isTimeUp: () => false, bytes: 1e9 })
    expect(replay(board, moves), level.name).toMatchObject({
      played: moves.length,
      position: { outcome: 'won' },
    })
  }
})

test('it tells a level that cannot be won from one that it had no time or memory for', () => {
  expect(ask(getBoard({ map: ['B12', 'b.f'] }))).toEqual({ type: 'impossible' })
  expect(ask(getBoard(last), { ms: 1 })).toEqual({ type: 'unknown' })
  expect(ask(getBoard(last), { bytes: 1 })).toEqual({ type: 'unknown' })
})

test('a known win is rejoined at once, and a line that does not win is not believed', () => {
  const board = getBoard(last)
  const { things } = replay(board, last.solution.slice(0, 2)).position
  expect(ask(board, { things, known: [last.solution], ms: 1 })).toEqual({
    type: 'solved',
    moves: last.solution.slice(2),
  })
  expect(ask(board, { known: [last.solution.slice(0, -1)], ms: 1 })).toEqual({ type: 'unknown' })
})
