import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { addCorrections } from '#machines/choices/reading.ts'
import { fixture, KAHOOT, read, readNames, rowsXml, workbook } from './support.ts'

const HEADINGS = 'Question,Answer 1,Answer 2,Answer 3'

/** What each option shows, by its label's code. */
const offered = ({ options }) =>
  options.map(
    ({ means, samples }) => `${means}: ${samples.map(({ text, answer }) => answer ?? text).join('|')}`,
  )

/** Checks the doubt, and that each of its options settles it and then reads as it was shown. */
async function expectDoubt(reader, content, about, options) {
  const { reading, warnings } = await reader(content)
  expect([reading.doubt.about, offered(reading.doubt)]).toEqual([about, options])
  expect(warnings).not.toEqual([])
  for (const { change, samples, count } of reading.doubt.options) {
    const chosen = await reader(content, addCorrections({}, change))
    const results =
      chosen.names?.map((text) => ({ text })) ??
      chosen.questions.map(({ text, choices }) => ({
        text,
        answer: choices.find((each) => each.correct).text,
      }))
    expect(chosen.reading.doubt?.about).not.toBe(about)
    expect(results).toEqual(expect.arrayContaining(samples))
    expect(results).toHaveLength(count)
  }
}

test.each([
  ['answers', `${HEADINGS},Correct\nQ,x,y,z,1\nR,x,y,z,0`, ['fromZero: y|x', 'fromOne: x']],
  ['answers', 'question,option0,option1,answer\nQ,x,y,1', ['fromZero: y', 'fromOne: x']],
  ['answers', `${HEADINGS},Correct\nQ,3,2,6,3`, ['fromOne: 6', 'text: 3']],
  ['answerColumn', `${HEADINGS},Answer,Correct answer\nQ,x,y,z,1,2`, ['heading: x', 'heading: y']],
  ['answerColumn', 'Cwestiwn,Un,Dau,Pwys,Ateb\nPa un sy’n las?,x,y,1,2', ['heading: x', 'heading: y']],
  ['columns', 'Which is a fruit?,Pear,Leek,1\nWhich is a nut?,Kale,Pecan,2', ['asRead: Pear|Pecan']],
  [
    'columns',
    '1,Weather and seasons,Snow is cold.,T,\n2,Weather and seasons,Rain is dry.,F,',
    ['asRead: True|False'],
  ],
  ['twinColumns', `${HEADINGS},Correct,Correct\nQ,x,y,z,1,3`, ['heading: x', 'heading: z']],
  [
    'separateAnswer',
    'Question,Correct answer,Option 1,Option 2\n4 - 2?,2,6,8\n4 + 7?,11,6,8',
    ['namesAnswer: 8', 'isAnswer: 2|11'],
  ],
  ['html', `${HEADINGS},Correct\nQ,<b>x</b>,y,z,1`, ['formatting: x', 'tags: <b>x</b>']],
])('a table of questions asks about %s (%#)', (about, content, options) =>
  expectDoubt(read, content, about, options),
)

test.each([
  ...['Chess Club', 'Biology 2', 'Enw', 'THE OTTERS', 'Tawny Owls\n', 'Oak Tree Juniors', 'Blue Robins'].map(
    (title) => [
      'title',
      `${title}\nAnn Lee\nBo Ray`,
      [`pupil: ${title.trim()}|Ann Lee|Bo Ray`, 'title: Ann Lee|Bo Ray'],
    ],
  ),
  [
    'nameColumn',
    'Nom,Cognoms\nAnna,Puig',
    ['notNames: Anna', 'partOfName: Anna, Puig', 'wholeName: Puig', 'morePupils: Anna|Puig'],
  ],
  ['pairs', 'Ann Lee, Bo Ray', ['onePupil: Ann Lee, Bo Ray', 'twoPupils: Ann Lee|Bo Ray']],
  ['pairs', 'Cy Fox\nAnn Lee, Bo Ray', ['onePupil: Ann Lee, Bo Ray', 'twoPupils: Ann Lee|Bo Ray']],
  ['role', 'Name,Role\nAnn,Member\nHal,Coach', ['everyone: Ann|Hal', 'only: Ann', 'only: Hal']],
  ['class', 'Name,Class\nAnn,7A\nBo,7B', ['everyone: Ann|Bo', 'only: Ann', 'only: Bo']],
  ['oddNames', 'Ann Lee\nBo Ray\nTable 2', ['keep: Table 2', 'leaveOut: Ann Lee|Bo Ray']],
  ['sheet', workbook([rowsXml([['Name'], ['Ann']]), rowsXml([['Name'], ['Bo']])]), ['only: Ann', 'only: Bo']],
])('a class list asks about %s (%#)', (about, content, options) =>
  expectDoubt(readNames, content, about, options),
)

test('no two encodings look alike, however late in the file they differ', async () => {
  const file = iconv.encode('Name\nGül\nÖzge\nÜmit\nÖmer\nIşık', 'windows-1254')
  const looks = (await readNames(file)).reading.doubt.options.map(({ samples }) => JSON.stringify(samples))
  expect(new Set(looks).size).toBe(looks.length)
  expect(looks).toContainEqual(expect.stringContaining('Işık'))
})

test('setting a column does not settle whether the first line is a title', async () => {
  const { reading } = await readNames('Chess Club\nAnn Lee\nBo Ray', { header: 0, columns: ['name'] })
  expect(reading.doubt.about).toBe('title')
})

test('a file that is not Unicode is shown in each encoding that fits it, without its addresses', async () => {
  const file = iconv.encode('Name,Email\nJiří Černý,jiří@example.org', 'windows-1250')
  const { doubt } = (await readNames(file)).reading
  const central = doubt.options.find(({ text }) => text === 'windows-1250')
  expect([doubt.about, central.samples[0].text]).toEqual(['encoding', 'Jiří Černý'])
  expect(doubt.options.map(({ text }) => text)).not.toContain('utf-8')
  expect(JSON.stringify(doubt)).not.toContain('example.org')
  expect(await readNames(file, central.change)).toMatchObject({
    names: ['Jiří Černý'],
    warnings: [],
    reading: { doubt: undefined },
  })
})

test.each([
  ...['sample.csv', 'sample.gift', 'sample-aiken.txt'].map((name) => [read, fixture(name)]),
  [read, workbook([rowsXml(KAHOOT)])],
  [read, `${HEADINGS},Answer,Correct answer\nQ,x,y,z,2,B`],
  [readNames, 'Ann Lee\nBo Ray\nMary Jane Fox'],
  [readNames, 'Mary Jane Fox\nAnn Lee\nBo Ray'],
  [readNames, 'Ann\nBo\n李明'],
  [readNames, 'Lee, Ann\nRay, Bo'],
  [readNames, Buffer.from('\ufeffFirst name,Last name,Class\nZoë,Lee,7A\nBo,Ray,7A', 'utf16le')],
])('a file that can be read in only one way asks nothing (%#)', async (reader, content) => {
  expect((await reader(content)).reading.doubt).toBeUndefined()
})
