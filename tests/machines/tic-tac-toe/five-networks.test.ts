import { expect, test } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { Board } from '#machines/tic-tac-toe/opponent/five/board.ts'
import { Evaluation } from '#machines/tic-tac-toe/opponent/five/evaluation.ts'
import { Geometry } from '#machines/tic-tac-toe/opponent/five/geometry.ts'
import { buildModel } from '#machines/tic-tac-toe/opponent/five/model.ts'
import { CALM } from '#machines/tic-tac-toe/opponent/five/moves.ts'
import { addPromises, promiseOf } from '#machines/tic-tac-toe/opponent/five/promise.ts'
import { FIVE_WEIGHTS } from '#machines/tic-tac-toe/opponent/five/weights.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { examplesFrom } from '#scripts/tune/five/examples.ts'
import { fit } from '#scripts/tune/five/fit.ts'
import { playGames } from '#scripts/tune/five/games.ts'
import { PromiseLearner } from '#scripts/tune/five/promise.ts'
import { ValueLearner } from '#scripts/tune/five/value.ts'

const gomoku = rulesFor('gomoku')
const model = buildModel(FIVE_WEIGHTS)
const { values, choices } = examplesFrom(playGames(6, seededRandom(1)))

/** Returns a function that judges positions on one board. */
function judgeOn(rules) {
  const board = new Board(new Geometry(rules))
  const evaluation = new Evaluation(board, model)
  return (moves, pressure = CALM) => {
    board.show(moves)
    return evaluation.score(pressure)
  }
}

test.each(['gomoku', '19x19x5', '3x19x5', '6x6x5'])(
  'on %s a score does not depend on the positions that were judged before',
  (id) => {
    const [rules, random] = [rulesFor(id), seededRandom(3)]
    const judge = judgeOn(rules)
    let moves = []
    for (let round = 0; round < 30; round++) {
      moves = moves.slice(0, Math.floor(random() * moves.length))
      for (let count = 0; count < 12 && !rules.after(moves).outcome; count++)
        moves.push(pick(rules.after(moves).legal, random))
      expect(judge(moves)).toBe(judgeOn(rules)(moves))
    }
  },
)

test('a position scores the same when it is mirrored or turned', () => {
  const judge = judgeOn(gomoku)
  const moves = parseMoves(gomoku, 'c2,d3,c4,e3,b3,c3,d5')
  const mirrored = moves.map((square) => square + 14 - 2 * (square % 15))
  const turned = moves.map((square) => 15 * (square % 15) + 14 - Math.floor(square / 15))
  expect([judge(mirrored), judge(turned)]).toEqual([judge(moves), judge(moves)])
})

test('squares out of reach of every stone count for nothing', () => {
  const [small, large] = ['gomoku', '19x19x5'].map(rulesFor)
  const moves = [0, 1, 16, 32, 31]
  const moved = moves.map((square) => 19 * Math.floor(square / 15) + (square % 15))
  expect(judgeOn(large)(moved)).toBe(judgeOn(small)(moves))
})

test('the search reads the same chances from the weights as the fitting does', () => {
  const [judge, learner] = [judgeOn(gomoku), new ValueLearner(FIVE_WEIGHTS.value)]
  expect(values.length).toBeGreaterThan(50)
  for (const example of values) {
    const chance = winChance(judge(example.moves.slice(0, example.stones), example.pressure))
    expect(chance).toBeCloseTo(Math.exp(-learner.study({ ...example, target: 1 }, false)), 2)
  }
})

test('the search reads the same promises from the weights as the fitting does', () => {
  const [board, learner] = [new Board(new Geometry(gomoku)), new PromiseLearner(FIVE_WEIGHTS.promise)]
  expect(choices.length).toBeGreaterThan(50)
  for (const example of choices) {
    board.show(example.moves.slice(0, example.stones))
    const list = Int32Array.from(example.offers.filter((_, at) => at % 3 === 0))
    addPromises(board, model, example.pressure, list, 0, list.length)
    const odds = [...list].map((move) => Math.exp(promiseOf(move) / 100))
    expect(odds[0] / odds.reduce((sum, each) => sum + each)).toBeCloseTo(
      Math.exp(-learner.study(example, false)),
      2,
    )
  }
})

test.each([
  ['judges positions', ValueLearner, FIVE_WEIGHTS.value, values],
  ['ranks moves', PromiseLearner, FIVE_WEIGHTS.promise, choices],
])('the network that %s learns again what its first layer has forgotten', (_, Learner, weights, examples) => {
  const learner = new Learner({ ...weights, terms: weights.terms.map((term) => Math.sign(term)) })
  // Only the first layer may learn, so the slopes must pass correctly through every layer above it.
  learner.tables.length = 1
  const few = examples.slice(0, 30)
  const repeated = Array(40).fill(few).flat()
  const { before, after } = fit(learner, repeated, { passes: 5, rate: 0.3 }, seededRandom(2))
  expect(after).toBeLessThan(0.95 * before)
})
