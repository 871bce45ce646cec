import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatCsv } from '#server/classroom/files/csv.ts'
import { formatQuestionFile } from '#server/classroom/files/export.ts'
import { read } from './support.ts'

test('CSV has a byte-order mark, CRLF, quotes where needed, and numbers as numbers', () => {
  expect(
    formatCsv([
      ['a "b"', 'c;d', -1.5],
      ["'Tis", '7B', 'May', ''],
    ]),
  ).toBe('\ufeff"a ""b""","c;d",-1.5\r\n\'Tis,7B,May,\r\n')
})

test.each([
  '=1+1',
  '+a',
  '-a',
  '@a',
  ' =a',
  '\ta',
  '\ra',
  "'=a",
  '007',
  '1/2',
  '1e5',
  '50%',
  '£5',
  'March 3',
  '9:30 pm',
  'TRUE',
])('%j stays text', (text) => expect(formatCsv([[text]]).replaceAll('"', '')).toBe(`\ufeff'${text}\r\n`))

const awkward = fc.constantFrom(
  ...'\'\'"",;|=+-@\n\t 10{}\ufeff',
  'Correct',
  'Question',
  'Answer 1',
  'TRUE',
  'sep=',
)
const text = fc
  .string({ unit: fc.oneof(awkward, awkward, fc.string({ unit: 'binary', maxLength: 1 })), maxLength: 8 })
  .map((each) => each.replace(/[^\P{Cc}\n\t]/gu, '').trim())
  .filter(Boolean)
const question = fc
  .tuple(
    fc.record(
      { id: text, text, difficulty: fc.constantFrom(1, 2, 3), topic: text, advice: text, explanation: text },
      { requiredKeys: ['id', 'text', 'difficulty'] },
    ),
    fc.uniqueArray(text, { minLength: 2, maxLength: 6, selector: (each) => each.normalize() }),
    fc.nat(),
  )
  .map(([fields, texts, pick]) => ({
    ...fields,
    choices: texts.map((each, index) => ({ text: each, correct: index === pick % texts.length })),
  }))

test('an export whose answers are numbers asks nothing, and may be edited to give a letter', async () => {
  const choices = [
    { text: '2', correct: true },
    { text: '1', correct: false },
  ]
  const exported = formatQuestionFile([{ id: 'sum', text: '1+1?', difficulty: 2, choices }])
  const file = await read(exported)
  expect([file.questions[0].choices, file.warnings, file.reading.doubt]).toEqual([choices, [], undefined])

  const edited = exported.replace(',,,,,1,', ',,,,,B,')
  expect((await read(edited)).questions[0].choices.map(({ correct }) => correct)).toEqual([false, true])
})

test('an export reads back exactly', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(question, { maxLength: 5 }), async (questions) => {
      const { questions: found, skipped } = await read(formatQuestionFile(questions))
      expect({ questions: found, skipped }).toEqual({
        questions: questions.map((each) => ({ ...each, line: expect.any(Number) })),
        skipped: [],
      })
    }),
    { seed: 8, numRuns: 500 },
  )
})
