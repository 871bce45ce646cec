import { expect, test } from 'vitest'
import { fixture, HEADER, outline, read } from './support.ts'

const sample = fixture('sample.csv').toString()
const withoutLines = ({ questions }) => questions.map((question) => ({ ...question, line: 0 }))
const WINDOWS = { '“': '\x93', '”': '\x94', '’': '\x92', '€': '\x80' }

test('a table gives every field', async () => {
  const { questions, skipped } = await read(sample)
  expect([questions.length, skipped]).toEqual([3, []])
  expect(questions[1]).toEqual({
    line: 3,
    text: 'Is café Wi-Fi private?',
    choices: [
      { text: 'Yes', correct: false },
      { text: 'No', correct: true },
    ],
    difficulty: 3,
    topic: 'Privacy',
    explanation: 'Others can join, too.',
  })
})

test.each([
  ['semicolons', `sep=;\n${sample.replace(/,(?! )/g, ';')}`],
  ['tabs', sample.replace(/,(?! )/g, '\t')],
  ['a shouted header', sample.replace(/.*/, (header) => header.toUpperCase().replaceAll(' ', '_'))],
  ['title and blank rows', `Year 7 quiz,,\n\n${sample.replaceAll('\n', '\n,,,\n')}`],
  ['a byte-order mark and CRLF', `\ufeff${sample.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${sample}`, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(sample, 'utf16le').swap16()],
  [
    'Windows-1252',
    Buffer.from(
      sample.replace(/[“”’€]/g, (sign) => WINDOWS[sign]),
      'latin1',
    ),
  ],
])('a table with %s reads like a clean one', async (_, content) => {
  expect(withoutLines(await read(content))).toEqual(withoutLines(await read(sample)))
})

test('the correct answer is a number, a letter or its text, and gaps keep their numbers', async () => {
  const rows = ['3', 'C', 'maybe', '3.0'].map((mark) => `1,Q?,Yes,,Maybe,${mark}`)
  const found = await read(
    ['Question #,Question text,Option A,Option B,Option C,Correct', ...rows].join('\n'),
  )
  expect(outline(found)).toEqual(rows.map(() => ['Q?', 'Yes', '*Maybe']))
  expect(found.questions[0].difficulty).toBe(2)
})

test.each([
  ['Q?,a,b,"1,2"', 'more than one'],
  ['Q?,a,b,', 'No answer is marked'],
  ['Q?,a,b,3', 'no such answer'],
  ['Q?,a,a,1', 'are the same'],
  ['Q?,a,,1', 'fewer than 2'],
  [',a,b,1', 'no text'],
  ['Q?,1,000,2,1,2', 'more cells'],
  [`Q?,${'a'.repeat(501)},b,1`, 'Answer 1 has 501'],
])('a bad row is skipped with its line and reason (%#)', async (row, reason) => {
  const found = await read(`${HEADER},Difficulty\n"Two\nlines",a,b,1\n${row}\nLast,a,b,2,hard`)
  expect(found.skipped).toEqual([{ line: 4, reason: expect.stringContaining(reason) }])
  expect(found.questions.map(({ line }) => line)).toEqual([2, 5])
})

test('stray quotes and apostrophes are text, and control characters are dropped', async () => {
  const found = await read(`${HEADER}\n"Hi" he says,a,b,1\n"Open,a,b,1\n'@sam' asks\x07\0,a,"b",2`)
  expect(found.questions.map(({ text }) => text)).toEqual(['"Hi" he says', '"Open', "'@sam' asks"])
})

test('joined tables each follow their own header', async () => {
  const found = await read(`${HEADER}\nQ,a,b,1\n\ufeffCorrect,Question,Answer 1,Answer 2\n1,Q,a,b`)
  expect(outline(found)).toEqual([
    ['Q', '*a', 'b'],
    ['Q', '*a', 'b'],
  ])
})
