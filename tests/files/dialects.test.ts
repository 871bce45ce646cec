import { expect, test } from 'vitest'
import { HEADER, outline, read, readNames, rowsXml, workbook } from './support.ts'

async function expectClean(content, questions) {
  const file = await read(content)
  expect([outline(file), file.skipped, file.warnings]).toEqual([questions, [], []])
}

test.each([
  ['Moon|Sun|Mars', 'Sun'],
  ['Moon; Sun; Mars', 'B'],
  ['Moon, Sun, Mars', '2'],
  ['Moon\nSun\nMars', 'sun'],
  ['A) Moon B) Sun C) Mars', 'B'],
  ['A. Moon|B. Sun|C. Mars', 'B. Sun'],
  ['["Moon", "Sun", "Mars"]', 'Sun'],
  ["['A. Moon', 'B. Sun', 'C. Mars']", 'B'],
])('the choices may share a cell, as in %j', (cell, mark) =>
  expectClean(`Prompt,Choices,Answer,Default mark\nStar?,"${cell.replaceAll('"', '""')}",${mark},1`, [
    ['Star?', 'Moon', '*Sun', 'Mars'],
  ]),
)

test.each([
  ['Question\tOptions\tAnswers\nQ\t1,000|2,000\tB', ['Q', '1,000', '*2,000']],
  ['Question,A,B,Answer,Dificultad\nQ,A. x,B. y,B. y,Fácil', ['Q', 'x', '*y']],
  ['Question Name,Question Text,Question Answers,Correct\nOne,Q,x;y,y', ['Q', 'x', '*y']],
  [',MCQ,Choices,Correct\n0,Q,x|y,b', ['Q', 'x', '*y']],
  ['Question,Options,,,Answer\nQ,x,y,z,B', ['Q', 'x', '*y', 'z']],
  ['question,correct_answer,incorrect_answers\nQ,x,y|z', ['Q', '*x', 'y', 'z']],
  ['Pregunta;Opción A;Opción B;Respuesta correcta;Puntos\nQ;x;y;B;1', ['Q', 'x', '*y']],
  ['Enunciado,Respuesta 1,Respuesta 2,Correcta\nQ,x,y,2', ['Q', 'x', '*y']],
  ['序号,题干（必填）,A选项,B选项,答案\n1,Q,x,y,Ｂ', ['Q', 'x', '*y']],
  ['題目,選項一,選項二,正確答案\nQ,x,y,2', ['Q', 'x', '*y']],
  ['السؤال,الخيار أ,الخيار ب,الإجابة الصحيحة\nQ,x,y,ب', ['Q', 'x', '*y']],
  ['نص السؤال,الإجابة الأولى,الإجابة ٢,الجواب\nQ,x,y,٢', ['Q', 'x', '*y']],
  ['Statement,True or false\nQ,f', ['Q', 'True', '*False']],
  ['题目,答案\nQ,对', ['Q', '*正确', '错误']],
  [`${HEADER}\nQ,,,FALSE`, ['Q', 'True', '*False']],
])('the table %j is read with no doubt', (content, question) => expectClean(content, [question]))

test.each([
  ['Options,Answer', '"Paris, Washington, D.C., Rome",C', '"Red, Blue, Green",B'],
  ['Options,Answer', '"1,000,2,000",B', '"Red,Blue,Green",B'],
  ['Options,Answer', 'None/1/2/All,B', 'Red/Blue/Green,B'],
  ['Incorrect answers,Correct answer', '"Paris, Washington, D.C., Rome",Oslo', '"Red, Tan, Green",Blue'],
])('under %s, the row %s is skipped for its uneven choices', async (headings, uneven, usual) => {
  const file = await read(`Question,${headings}\nQ,${uneven}\nR,${usual}`)
  expect(file.questions.map(({ text }) => text)).toEqual(['R'])
  expect(file.skipped).toEqual([
    { line: 2, reason: expect.stringMatching(/^Commas or slashes .* into 4, .* is 3\./) },
  ])
})

test('true/false pairs, lettered choices and bars may differ in count', async () => {
  await expectClean(
    'Question,Options,Answer\nQ,"x, y, z",C\nR,"True, False",A\nS,"True, False",B\nT,"A) w B) x, y C) y D) z",B',
    [
      ['Q', 'x', 'y', '*z'],
      ['R', '*True', 'False'],
      ['S', 'True', '*False'],
      ['T', 'w', '*x, y', 'y', 'z'],
    ],
  )
  await expectClean('Question,Options,Answer\nQ,x|y|z,C\nR,x|y,A', [
    ['Q', 'x', 'y', '*z'],
    ['R', '*x', 'y'],
  ])
})

test('true/false rows take their language from each other, and stand among other rows', () =>
  expectClean('Pregunta,A,B,Respuesta\nQ,,,F\nR,x,y,B\nS,,,V', [
    ['Q', 'Verdadero', '*Falso'],
    ['R', 'x', '*y'],
    ['S', '*Verdadero', 'Falso'],
  ]))

test('HTML in cells is formatting, unless the question is about it', async () => {
  const file = await read(
    `${HEADER}\n<p>Salt &amp; <i>what</i>?</p>,x,y,1\nWhich tag is bold?,<b>x</b>,<i>y</i>,1\n<img src=a>Who?,x,y,1`,
  )
  expect(outline(file)).toEqual([
    ['Salt & what?', '*x', 'y'],
    ['Which tag is bold?', '*<b>x</b>', '<i>y</i>'],
  ])
  expect(file.skipped).toEqual([{ line: 4, reason: expect.stringContaining('picture') }])
})

test.each([
  '12) Star?\nA) Moon\nB) Sun\nANSWER: B',
  'Q3: Star?\na. Moon\nb. Sun\nAns: Sun',
  '# Space\n\n### Question 1\n\n**Star?**\n\n- A) Moon\n- **B) Sun**\n\n**Answer: B (Sun)**\n\n---',
  '## Space\n**1. Star?**\n**A.** Moon\n**B.** Sun\n**Correct answer**: B - Sun',
  '1、Star?\nA、Moon\nB、Sun\n答案：B',
  'Star?\nأ) Moon\nب) Sun\nالإجابة: ب',
])('Aiken may be written as %j', (content) => expectClean(content, [['Star?', 'Moon', '*Sun']]))

test.each([
  [
    ['Sky?', 'Sea?', '3. Oktober ist?'],
    ['Sky?', 'Sea?', '3. Oktober ist?'],
  ],
  [
    ['Sky?', 'Q2: Sea?', '3. Oktober ist?', 'Sun?'],
    ['Sky?', 'Sea?', '3. Oktober ist?', 'Sun?'],
  ],
  [
    ['1. Sky?', 'Sea?', '3. Sun?'],
    ['Sky?', 'Sea?', 'Sun?'],
  ],
])('Aiken drops numbers only where most questions have one: %j', (lines, texts) =>
  expectClean(
    lines.map((line) => `${line}\nA. x\nB. y\nANSWER: A`).join('\n\n'),
    texts.map((text) => [text, '*x', 'y']),
  ),
)

test('Aiken keeps what only looks like a number or Markdown, and takes an explanation', async () => {
  const file = await read('2.5 * 2**3 * 1**2?\nA) 20\nB) __x__\nANSWER: A\nExplanation: Powers first.')
  expect(outline(file)).toEqual([['2.5 * 2**3 * 1**2?', '*20', '__x__']])
  expect(file.questions[0].explanation).toBe('Powers first.')
})

test.each([
  [134, 58, 's="0"', 45566, '10月1日'],
  [134, 57, 's="0"', 45566, '2024年10月'],
  [128, 56, 's="0"', 45566, '10月1日'],
  [129, 31, 's="0"', 45566, '2024년 10월 01일'],
  [0, 58, 's="0"', 45566, '10月1日'],
  [0, 32, 's="0"', 0.4375, '10时30分'],
  [0, 31, 't="d"', '2024-10-01T00:00:00', '2024年10月1日'],
  [0, 0, 't="d"', '2024-10-01T00:00:00Z', '2024-10-01'],
])(
  'with the character set %i, format %i shows a date as Excel does',
  (charset, id, attributes, stored, shown) => {
    const styles = `<fonts><font><charset val="${charset}"/></font></fonts><cellXfs><xf numFmtId="${id}"/></cellXfs>`
    const rows = [HEADER.split(','), ['When?', { attributes, stored }, 'Never', 'A']]
    return expectClean(workbook([rowsXml(rows)], { 'xl/styles.xml': `<styleSheet>${styles}</styleSheet>` }), [
      ['When?', `*${shown}`, 'Never'],
    ])
  },
)

test.each([
  ['alee1,Reds\nbray2,Reds\ncfox3,Blues', ['alee1', 'bray2', 'cfox3']],
  ['Red Kites,Ann Lee\nBlue Jays,Bo Ray\nRed Kites,Cy Fox', ['Ann Lee', 'Bo Ray', 'Cy Fox']],
  ['English Name,Handle\nAnn Lee,alee1\nBo Ray,bray2', ['Ann Lee', 'Bo Ray']],
  ['Team,Members\nReds,Ann\nBlues,Bo', ['Ann', 'Bo']],
  ['Ann,Reds\nBo,Reds\nCy,Blues\nDi,Blues', ['Ann', 'Bo', 'Cy', 'Di']],
  ['Ysgol Y Bryn,,\nTymor 1,,2031\nRhif,Prawf 1,Enw\n1,7,Ann Lee\n2,9,Bo Ray', ['Ann Lee', 'Bo Ray']],
  ['No,Name,Merits\n1,Ann Lee,4\nTotal,1,4', ['Ann Lee']],
  ['Last name,First name\nLee,Ann\nTotal:,one', ['Ann Lee']],
  ['序号,姓名\n1,李明\n合计,1人', ['李明']],
])('the pupils in %j are found', async (content, names) => {
  expect((await readNames(content)).names).toEqual(names)
})

test.each(['Form Group', 'Section Name', 'Tutor group', 'RegGroup'])(
  '%s heads the classes',
  async (heading) => {
    expect((await readNames(`Name,${heading}\nAnn,Oak\nBo,Elm`, { class: 'Elm' })).names).toEqual(['Bo'])
  },
)

test.each([
  'Pupil,Essay\nAnn Lee,(not set)\nBo Ray,(not set)',
  'Pupil,Home town\nAnn Lee,Long Eaton\nBo Ray,Market Rasen',
  'Team Name,Username\nRed Foxes,alee\nRed Foxes,bray\nBlue Jays,cdunn',
  'Pupil,Trip\nAnn Lee,Not going\nBo Ray,\nCy Fox,',
])('%j has no names to warn of', async (content) => {
  expect((await readNames(content)).warnings).toEqual([])
})

test('a column of team members is asked about', async () => {
  const { doubt } = (await readNames('Team member,Username\nAnn Lee,alee\nBo Ray,bray')).reading
  expect(doubt).toMatchObject({ about: 'nameColumn', column: 1 })
})

test('names that mostly repeat may be teams, so the column of numbers is asked about', async () => {
  const { doubt } = (await readNames('1001,Reds\n1002,Reds\n1003,Blues\n1004,Blues')).reading
  expect(doubt).toMatchObject({ about: 'nameColumn', column: 1 })
})

test('a pupil who could be a row of headings is asked about', async () => {
  const { doubt } = (await readNames('Ann Lee,away\nBo Ray,7\nCy Fox,9')).reading
  expect(doubt).toMatchObject({ about: 'title', text: 'Ann Lee', options: [{ count: 3 }, { count: 2 }] })
})
