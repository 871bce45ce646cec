import { expect, test } from 'vitest'
import { choicesStatistics, toScoreRows } from '#machines/choices/format.ts'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { takeAdvice, applyAnswer, judgeAnswer, markSeen, startGame } from '#machines/choices/rules/game.ts'
import { seededRandom } from '#machines/core/random.ts'
import { rightChoice } from './support.ts'

/** The questions that a player meets who keeps a game going, by being right whenever Reputation is low. */
function met(questions, turns, seed = 1) {
  const deck = { questions, seen: [], random: seededRandom(seed) }
  let game = startGame('id', deck)
  return Array.from({ length: turns }, () => {
    const { question } = game
    deck.seen = markSeen(deck.seen, game)
    game = applyAnswer(
      game,
      judgeAnswer(question, game.reputation < 50 ? rightChoice(game) : 1 - rightChoice(game)),
      deck,
    )
    return question
  })
}

test('a choice moves Reputation by 5, 10 or 15, never past its ends', () => {
  const deck = { questions: BUILT_IN, seen: [], random: seededRandom(1) }
  const after = (reputation, difficulty, isRight) => {
    const game = {
      ...startGame('id', { ...deck, questions: BUILT_IN.filter((each) => each.difficulty === difficulty) }),
      reputation,
    }
    return applyAnswer(
      game,
      judgeAnswer(game.question, isRight ? rightChoice(game) : 1 - rightChoice(game)),
      deck,
    ).reputation
  }
  expect(
    [1, 2, 3].flatMap((difficulty) => [after(50, difficulty, true), after(50, difficulty, false)]),
  ).toEqual([55, 45, 60, 40, 65, 35])
  expect([after(95, 3, true), after(5, 3, false)]).toEqual([100, 0])
  expect(takeAdvice(takeAdvice(startGame('id', deck))).advice).toBe(1)
})

test('everyone meets the same difficulties, but other questions, with their choices shuffled', () => {
  const [one, other] = [met(BUILT_IN, 120, 1), met(BUILT_IN, 120, 2)]
  expect(one.map(({ difficulty }) => difficulty)).toEqual(other.map(({ difficulty }) => difficulty))
  expect(one.map(({ id }) => id)).not.toEqual(other.map(({ id }) => id))
  const moved = one.filter(
    ({ id, choices }) => BUILT_IN.find((each) => each.id === id).choices[0] !== choices[0],
  )
  expect(Math.abs(moved.length - 60)).toBeLessThan(20)
})

test('no question repeats until its pool is spent', () => {
  const asked = met(BUILT_IN, 500)
  for (const difficulty of [1, 2, 3]) {
    const size = BUILT_IN.filter((each) => each.difficulty === difficulty).length
    const ids = asked.filter((each) => each.difficulty === difficulty).map(({ id }) => id)
    expect(ids.length).toBeGreaterThan(2 * size)
    for (let start = 0; start + size <= ids.length; start++)
      expect(new Set(ids.slice(start, start + size)).size).toBe(size)
  }
})

test.each([
  [[1, 2, 3], '112123'],
  [[2, 3], '222223'],
  [[1, 3], '111113'],
  [[1, 2], '112122'],
  [[3], '333333'],
])('with difficulties %j the nearest stand in: %s', (present, sequence) => {
  const asked = met(
    BUILT_IN.filter(({ difficulty }) => present.includes(difficulty)),
    6,
  )
  expect(asked.map(({ difficulty }) => difficulty).join('')).toBe(sequence)
})

test('the local top ten has one row a player, by turns, then advice, then the earlier', () => {
  const scores = choicesStatistics.emptySummary()
  const wins = [
    ['Slow', 8, 0],
    ['Advised', 6, 1],
    ['First', 6, 0],
    ['Second', 6, 0],
    [' first', 6, 0],
    ['slow', 7, 3],
  ]
  for (const [name, turns, advice] of [...wins, ...Array.from({ length: 9 }, (_, n) => [`P${n}`, 9, 0])])
    choicesStatistics.tally(scores, { name, turns, advice, won: true })
  choicesStatistics.tally(scores, { name: 'Loser', turns: 1, advice: 0, won: false })
  expect(
    toScoreRows(scores)
      .map(({ username }) => username)
      .join(),
  ).toBe('First,Second,Advised,slow,P0,P1,P2,P3,P4,P5')
  expect(scores.games).toBe(16)
})
