import { expect, test } from 'vitest'
import { startGame } from '#machines/choices/rules/game.ts'

function countOrders(last) {
  const choices = ['Red', 'Green', last].map((text, index) => ({ text, correct: index === 2 }))
  const deck = { questions: [{ id: 'q', text: 'Q', difficulty: 1, choices }], seen: [], random: Math.random }
  return new Set(Array.from({ length: 50 }, () => JSON.stringify(startGame('game', deck).question.choices)))
    .size
}

test.each([
  'Both A and B',
  'None of the above',
  'All of these',
  'a & b',
  'Options 1 and 2',
  '1 and 2',
  'Aucune des réponses précédentes',
  'Neither',
])('choices with "%s" keep their order', (text) => expect(countOrders(text)).toBe(1))

test.each(['Blue', 'All your friends', 'A friend or a teacher'])('choices with "%s" are shuffled', (text) =>
  expect(countOrders(text)).toBeGreaterThan(1),
)
