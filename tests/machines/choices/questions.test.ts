import { describe, expect, test } from 'vitest'
import { BUILT_IN } from '#machines/choices/questions/index.ts'
import { DIFFICULTIES, type Question } from '#machines/choices/rules/question.ts'

const TOPICS = [
  'Passwords',
  'Scams',
  'Privacy',
  'Bullying',
  'Strangers',
  'Misinformation',
  'Downloads',
  'AI fakes',
]

/** How much a pupil who does not read the situation likes a choice. */
type Liking = (text: string, position: number) => number

/** The share answered rightly by picking the best-liked choice, with ties settled by chance. */
function successRate(questions: readonly Question[], liking: Liking): number {
  let right = 0
  for (const { choices } of questions) {
    const likings = choices.map(({ text }, position) => liking(text, position))
    const best = choices.filter((_, position) => likings[position] === Math.max(...likings))
    right += best.filter(({ correct }) => correct).length / best.length
  }
  return right / questions.length
}

const carefulWords = (text: string) =>
  text.match(/\b(tell|ask|check|report|adult|parent|teacher)(s|ed|ing)?\b/gi)?.length ?? 0

const atDifficulty = (level: number) => BUILT_IN.filter(({ difficulty }) => difficulty === level)

test('there are at least 60 questions', () => {
  expect(BUILT_IN.length).toBeGreaterThanOrEqual(60)
})

test.each(DIFFICULTIES)('difficulty %i covers all eight topics', (level) => {
  expect(new Set(atDifficulty(level).map(({ topic }) => topic))).toEqual(new Set(TOPICS))
})

test.each(['id', 'text'] as const)('no two questions have the same %s', (field) => {
  expect(new Set(BUILT_IN.map((question) => question[field])).size).toBe(BUILT_IN.length)
})

test('each question has two different choices, one of them correct', () => {
  for (const { id, choices } of BUILT_IN) {
    expect(choices.map(({ correct }) => correct).sort(), id).toEqual([false, true])
    expect(new Set(choices.map(({ text }) => text)).size, id).toBe(2)
  }
})

test('every field is present, short enough and free of straight quotes', () => {
  for (const { id, text, choices, advice = '', explanation = '' } of BUILT_IN) {
    const fields: [string, number][] = [
      [text, 220],
      [advice, 140],
      [explanation, 220],
      ...choices.map((choice): [string, number] => [choice.text, 90]),
    ]
    for (const [value, most] of fields) {
      expect(value.trim(), id).not.toBe('')
      expect(value.length, `${id}: ${value}`).toBeLessThanOrEqual(most)
      expect(value, id).not.toMatch(/['"]/)
    }
  }
})

describe.each([
  { name: 'all difficulties', questions: BUILT_IN },
  ...DIFFICULTIES.map((level) => ({ name: `difficulty ${level}`, questions: atDifficulty(level) })),
])('guessing at $name', ({ questions }) => {
  test.each<[string, number, Liking]>([
    ['the longer', 60, (text) => text.length],
    ['the shorter', 60, (text) => -text.length],
    ['the first', 60, (_, position) => -position],
    ['the last', 60, (_, position) => position],
    ['the one with more careful words', 65, carefulWords],
    ['the one with fewer careful words', 65, (text) => -carefulWords(text)],
  ])('picking %s gets at most %i in 100 right', (_, most, liking) => {
    expect(successRate(questions, liking)).toBeLessThanOrEqual(most / 100)
  })
})
