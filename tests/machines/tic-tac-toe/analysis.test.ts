import { expect, test } from 'vitest'
import { formatMoves, parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { analyse } from '#machines/tic-tac-toe/opponent/analysis.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

function analysed(board, text, depth = 1, isTimeUp = () => true) {
  const rules = rulesFor(board)
  const moves = parseMoves(rules, text)
  const analysis = analyse({ board, moves, depth }, isTimeUp)
  // Reading a line back proves that each of its moves is legal.
  const outcomes = analysis.candidates.map(
    ({ line }) => rules.after(parseMoves(rules, formatMoves(rules, line), moves)).outcome,
  )
  return { ...analysis, outcomes, names: analysis.candidates.map(({ square }) => rules.names[square]) }
}

test('on 3 x 3 the results are exact, and each line ends as its result says', () => {
  const { names, candidates, outcomes, isFinal } = analysed('classic', '1,5,2')
  expect([names[0], isFinal]).toEqual(['3', true])
  expect(
    candidates.map(({ chance, ending, line }) => [chance, ending.kind, ending.plies, line.length]),
  ).toEqual([
    [0.5, 'tie', 6, 6],
    [0, 'loss', 2, 2],
    [0, 'loss', 2, 2],
  ])
  expect(outcomes.map(({ winner }) => winner)).toEqual([null, 0, 0])
})

test.each([
  ['gomoku', ''],
  ['gomoku', 'h8,i9,j8'],
  ['ultimate', '55,51'],
  ['5x5x4', 'c3'],
])('%s after "%s" has three different moves, the best first, each with a line', (board, text) => {
  const { names, candidates, depth, isFinal } = analysed(board, text, 3)
  expect([new Set(names).size, depth, isFinal]).toEqual([3, 3, false])
  const chances = candidates.map(({ chance }) => chance)
  expect(chances).toEqual(chances.toSorted((a, b) => b - a))
  for (const { square, line } of candidates) expect([line[0], line.length > 1]).toEqual([square, true])
})

test('both ends of an open three win, and their lines go to the end', () => {
  const { names, candidates, outcomes } = analysed('gomoku', 'h8,a1,i8,a3,j8,a5', 3)
  expect(names.slice(0, 2).sort()).toEqual(['g8', 'k8'])
  expect(candidates[0].ending).toEqual({ kind: 'win', plies: 3 })
  expect(outcomes[0].winner).toBe(0)
})

test('a forced move stands alone, and a finished game has none', () => {
  expect(analysed('gomoku', 'h8,g8,i8,a1,j8,a3,k8', 2).names).toEqual(['l8'])
  expect(analysed('classic', '1,4,2,5,3')).toMatchObject({ candidates: [], isFinal: true })
})

test('it deepens while there is time, and ends by itself once nothing is left to find', () => {
  let rounds = 2
  expect(analysed('ultimate', '55', 2, () => rounds-- === 0).depth).toBe(4)
  expect(analysed('4x3x4', 'a1,b1,a2,b2,a3,b3', 1, () => false).isFinal).toBe(true)
})
