import { expect, test } from 'vitest'
import { outline, read, rowsXml, workbook } from './support.ts'

const HEADINGS = 'Question,Answer 1,Answer 2,Answer 3'
const rightAnswers = (file) => outline(file).map((row) => row.find((cell) => cell.startsWith('*')).slice(1))

test.each([
  ['a heading that says what it is worth', [`${HEADINGS},Correct answer (1 point)`, 'Q,x,y,z,2'], ['y'], []],
  [
    'no header, and an answer about points',
    ['What is a try worth?,Two points,Five,Six,2', 'Which is a fruit?,Pear,Leek,Kale,1'],
    ['Five', 'Pear'],
    ['guessed'],
  ],
  [
    'marks beside the answer',
    [`${HEADINGS},Correct option,Correct marks,Wrong marks`, 'Q,x,y,z,C,1,0'],
    ['z'],
    [],
  ],
  [
    'two columns that could be it',
    [`${HEADINGS},Answer,Correct answer`, 'Q,x,y,z,1,2'],
    ['x'],
    ['Both "Answer" and "Correct answer"'],
  ],
  [
    'a flag for each answer',
    [`${HEADINGS},Correct 1,Correct 2,Correct 3`, 'Q,x,y,z,0,1,0', 'Q,x,y,z,,,TRUE'],
    ['y', 'z'],
    [],
  ],
  [
    'the answer in place of the first option',
    ['Question,Correct answer,Option 2,Option 3', '4 - 2?,2,6,8'],
    ['2'],
    [],
  ],
  [
    'the answer beside all the options',
    ['Question,Correct answer,Option 1,Option 2', '4 - 2?,2,6,8', '4 + 7?,11,6,8'],
    ['8'],
    ['holds the right answer itself'],
  ],
  [
    'options headed from 0',
    ['question,option0,option1,option2,answer', 'Q,x,y,z,1'],
    ['y'],
    ['numbered from 0'],
  ],
  [
    'a program’s headings',
    ['question,optionA,optionB,optionC,correctAnswer', 'Q,x,y,z,1'],
    ['x'],
    ['may count from 0'],
  ],
  [
    'a program’s headings and the last answer',
    ['question,optionA,optionB,correctAnswer', 'Q,x,y,2'],
    ['y'],
    [],
  ],
  [
    'a 0 in a skipped row',
    [`${HEADINGS},Correct`, 'Q,x,y,z,1', 'So, Q,x,y,z,0'],
    ['x'],
    ['may count from 0'],
  ],
  [
    'a 0 in another joined table',
    [`${HEADINGS},Correct`, 'Q,x,y,z,2', `${HEADINGS},Correct`, 'Q,x,y,z,0'],
    ['z', 'x'],
    ['counted from 0'],
  ],
  [
    'a joined table that cannot count from 0',
    [`${HEADINGS},Correct`, 'Q,x,y,z,3', `${HEADINGS},Correct`, 'Q,x,y,z,0'],
    ['z', 'x'],
    ['may count from 0', 'counted from 0'],
  ],
  [
    'points under unknown headings',
    ['Énoncé;Un;Deux;Points;Bonne', 'Quelle ville ?;x;y;1;2', 'Quel fleuve ?;x;y;1;2'],
    ['y', 'y'],
    ['guessed'],
  ],
])('the correct answer is found, or doubted, with %s', async (_, lines, answers, warnings) => {
  const file = await read(lines.join('\n'))
  expect(rightAnswers(file)).toEqual(answers)
  expect(file.warnings).toEqual(warnings.map((words) => expect.stringContaining(words)))
})

test('a row with two flags or none is skipped', async () => {
  const file = await read(`${HEADINGS},Correct A,Correct B,Correct C\nQ,x,y,z,1,1,0\nQ,x,y,z,0,0,0`)
  expect(file.skipped.map(({ reason }) => reason)).toEqual([
    'It has more than one correct answer.',
    'No answer is marked as correct.',
  ])
})

test('a 0 on one sheet makes every sheet count from 0', async () => {
  const sheet = (mark) =>
    rowsXml([
      [...HEADINGS.split(','), 'Correct'],
      ['Q', 'x', 'y', 'z', mark],
    ])
  expect(rightAnswers(await read(workbook([sheet(0), sheet(2)])))).toEqual(['x', 'z'])
})

test('GIFT says when it takes tags for formatting, and [plain] keeps them', async () => {
  const question = 'What does <b>this</b> do? {=Bold ~Nothing}'
  const [guessed, plain] = [await read(question), await read(`[plain]${question}`)]
  expect(guessed.warnings).toEqual([expect.stringContaining('taken for formatting')])
  expect([plain.questions[0].text, plain.warnings]).toEqual(['What does <b>this</b> do?', []])
})
