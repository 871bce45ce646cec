import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { HEADER, outline, read, readNames } from './support.ts'

const table = (...rows) => ['Question,Answer 1,Answer 2,Answer 3,Correct answer', ...rows].join('\n')
const rightAnswers = ({ questions }) =>
  questions.map(({ choices }) => choices.find(({ correct }) => correct).text)

test.each([
  ['from 1', ['Q,3,1,2,1', 'Q,x,y,z,3'], ['3', 'z'], 'fromOne', []],
  [
    'from 0, by one row',
    ['Q,x,y,z,1', 'Q,x,y,z,2', 'Q,x,y,z,0'],
    ['y', 'z', 'x'],
    'fromZero',
    ['counted from 0'],
  ],
  ['as text, numbers too', ['Q,3,2,6,3', 'Q,x,y,z,y'], ['3', 'y'], 'text', []],
  ['as text, with a 0', ['Q,1,0,2,0', 'Q,5,7,9,7'], ['0', '7'], 'text', []],
  ['as text that looks like a list', ['Q,"1, 3","2, 4",5,"1, 3"'], ['1, 3'], 'text', []],
  ['as text, by its case', ['Q,paris,Paris,PARIS,Paris'], ['Paris'], 'text', []],
  ['by letter', ['Q,C,A,D,A', 'Q,x,y,z,b', 'Q,x,y,z,C) z'], ['C', 'y', 'z'], 'letter', []],
  [
    'from 1, but for an exact match',
    ['Q,x,y,z,1', 'Q,x,y,z,2', 'Q,364,365,366,366'],
    ['x', 'y', '366'],
    'fromOne',
    [],
  ],
  ['with a doubt, when no row decides', ['Q,3,2,6,3'], ['6'], 'fromOne', ['position or another’s text']],
  [
    'with a doubt, when rows disagree',
    ['Q,x,y,z,y', 'Q,x,y,z,z', 'Q,x,y,z,1'],
    ['y', 'z', 'x'],
    'text',
    ['unlike the other rows'],
  ],
  [
    'with a doubt, when a 0 is outvoted',
    ['Q,x,y,z,3', 'Q,x,y,z,3', 'Q,x,y,z,0'],
    ['z', 'z'],
    'fromOne',
    ['may count from 0'],
  ],
])('the answer column is read %s', async (_, rows, right, style, warnings) => {
  const found = await read(table(...rows))
  expect([rightAnswers(found), found.reading.table.answers]).toEqual([right, style])
  expect(found.warnings).toEqual(warnings.map((text) => expect.stringContaining(text)))
})

test('the teacher’s reading of the answer column is followed, with no doubt left', async () => {
  const file = table('Q,2,7,1,1')
  for (const [answers, right] of [
    ['fromOne', '2'],
    ['fromZero', '7'],
    ['text', '1'],
  ]) {
    const found = await read(file, { answers })
    expect([rightAnswers(found), found.warnings]).toEqual([[right], []])
  }
})

test.each([
  'questionText,OptionA,OptionB,CorrectOption\nQ,x,y,B',
  'QUESTIONTEXT,OPTIONA,OPTIONB,CORRECTANSWER\nQ,x,y,B',
  'question,choice0,choice1,answerIndex\nQ,x,y,y',
  'Template,,\nQuestion,Incorrect Answer 1,Correct Answer,Incorrect Answer 2 (Optional)\nQ,x,y,',
])('headings are recognised in %j', async (content) => {
  expect(outline(await read(content))).toEqual([['Q', 'x', '*y']])
})

test('beside wrong answers, a number is the right answer itself', async () => {
  expect(outline(await read('Question,Correct Answer,Wrong 1,Wrong 2\nQ,2,5,7'))).toEqual([
    ['Q', '*2', '5', '7'],
  ])
})

test('unknown headings open with a guess, which can be corrected', async () => {
  const file = 'Nr;Frage;Eins;Zwei;Lösung\n1;Was ist kalt?;Eis;Dampf;1\n2;Was ist heiß?;Eis;Dampf;2'
  const found = await read(file)
  expect(rightAnswers(found)).toEqual(['Eis', 'Dampf'])
  expect(found.warnings).toEqual([expect.stringContaining('guessed')])
  expect(found.reading.table).toMatchObject({ header: 1, separator: 'semicolon', rows: { length: 3 } })

  const corrected = await read(file, { header: 2, columns: ['id', 'text', 'answer2', 'answer1', 'correct'] })
  expect([outline(corrected), corrected.warnings]).toEqual([[['Was ist heiß?', 'Dampf', '*Eis']], []])
})

test.each([
  ['no "Correct answer" column', 'Question,Answer 1,Answer 2\nQ,a,b', 0],
  ['no "Answer 2" or "Correct answer" column', 'Question,Answer 1\nQ,a', 0],
  ['two columns headed "Question"', `${HEADER},Question\nQ,a,b,1,R`, 1],
  [
    '"tricky" on line 2 is not 1, 2 or 3, so 2 questions have difficulty 2',
    `${HEADER},Difficulty\nQ,a,b,1,tricky\nR,a,b,1,9`,
    2,
  ],
  [
    'line 2 seems to have swallowed other rows',
    `${HEADER}\n"Open,x,y,1\nNext,x,y,2\nHow long is 12",x,y,1`,
    1,
  ],
])('a table is read with a warning: %s', async (warning, content, count) => {
  expect(await read(content)).toMatchObject({
    questions: { length: count },
    warnings: [expect.stringContaining(warning)],
  })
})

test.each([
  ['windows-1251', 'Какого цвета трава?'],
  ['gb18030', '哪一个是蔬菜？'],
  ['windows-1256', 'ما لون السماء؟'],
  ['windows-1252', '¿Qué año es?'],
])('a file in %s is read, with a warning that names it', async (encoding, text) => {
  expect(await read(iconv.encode(`${HEADER}\n${text},x,y,1`, encoding))).toMatchObject({
    questions: [{ text }],
    warnings: [expect.stringContaining(encoding)],
  })
})

test.each([
  'Anaïs Morel\nLéo Petit',
  'Iñigo Muñoz\nMaría Pérez',
  'Hélène\nFrançois',
  'Noël\nAmy',
  'Siobhán O’Neill\nTom',
])('the short Western list %j keeps its letters', async (list) => {
  expect((await readNames(iconv.encode(list, 'windows-1252'))).names).toEqual(list.split('\n'))
})

test('the teacher’s encoding is followed, and a wrong one is pointed out', async () => {
  const file = iconv.encode('Jiří Černý\nŽofie', 'windows-1250')
  expect((await readNames(file, { encoding: 'windows-1250' })).names).toEqual(['Jiří Černý', 'Žofie'])
  expect((await readNames(file, { encoding: 'utf-8' })).warnings).toEqual([
    expect.stringContaining('could not be read'),
  ])
})

test('one accent at the end of a long file is not missed', async () => {
  const { questions } = await read(`${HEADER}\n${`${'Long '.repeat(100)},x,y,1\n`.repeat(1000)}Café?,x,y,1`)
  expect(questions.at(-1).text).toBe('Café?')
})
