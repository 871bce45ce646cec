import { expect, test } from 'vitest'
import { seededRandom } from '#machines/core/random.ts'
import { verdictOn } from '#scripts/bench/sequential.ts'

function verdictAt(chance, random) {
  const scores = []
  while (!verdictOn(scores)) scores.push((Number(random() < chance) + Number(random() < chance)) / 2)
  return verdictOn(scores)
}

test.each([
  [0.5, 'no stronger'],
  [0.53, 'stronger'],
])('a player who wins %s of the games is found %s at least nine times in ten', (chance, verdict) => {
  const random = seededRandom(1)
  const verdicts = Array.from({ length: 100 }, () => verdictAt(chance, random))
  expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThanOrEqual(90)
})

test('a few wins decide nothing, and a long run of them does', () => {
  expect([verdictOn(Array(5).fill(1)), verdictOn(Array(20).fill(1))]).toEqual([undefined, 'stronger'])
})
