import { expect, test } from 'vitest'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { chooseMove } from '#machines/tic-tac-toe/opponent/choose.ts'
import { bestInSight, SIGHT } from '#machines/tic-tac-toe/opponent/small.ts'
import { LEVELS } from '#machines/tic-tac-toe/players.ts'
import { classic, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { playMatch } from '#scripts/bench/levels.ts'

const choices = (text, level) =>
  new Set(
    Array.from(
      { length: 200 },
      (_, seed) => 1 + chooseMove({ board: 'classic', moves: parseMoves(classic, text), level, seed }),
    ),
  )

/** Every ending that a level can reach on one side, against every reply and with each of its equal moves. */
function endings(rules, level, side, moves = [], found = new Set()) {
  const { legal, outcome } = rules.after(moves)
  if (outcome) return found.add(outcome.winner === null ? 'tie' : outcome.winner === side ? 'win' : 'loss')
  const next =
    moves.length % 2 === side
      ? new Set(SIGHT[level].flatMap((sight) => bestInSight(rules, moves, sight)))
      : legal
  for (const square of next) endings(rules, level, side, [...moves, square], found)
  return found
}

test.each([0, 1])('Unbeatable never loses as side %i', (side) => {
  expect(endings(classic, 'best', side)).toEqual(new Set(['win', 'tie']))
})

test.each([0, 1])('Unbeatable never loses misère as side %i', (side) => {
  expect(endings(rulesFor('misere'), 'best', side)).toEqual(new Set(['win', 'tie']))
})

test('Hard can be beaten', () => {
  expect(endings(classic, 'hard', 1)).toContain('loss')
})

test.each(LEVELS)('%s wins at once rather than later', (level) => {
  expect(choices('1,6,5,2', level)).toEqual(new Set([9]))
})

test.each(LEVELS)('%s varies its opening', (level) => {
  expect(choices('', level).size).toBe(9)
})

test('each level loses clearly less often than the one below', () => {
  const [easy, medium, hard, best] = LEVELS.map(
    (level) => playMatch('classic', level, 'best', 2000).lost / 2000,
  )
  expect(easy - medium).toBeGreaterThan(0.15)
  expect(medium - hard).toBeGreaterThan(0.15)
  expect(hard).toBeGreaterThan(0.05)
  expect(best).toBe(0)
})

test('someone who plays at random often beats Easy', () => {
  expect(playMatch('classic', 'easy', 'random', 2000).lost / 2000).toBeGreaterThan(0.2)
})
