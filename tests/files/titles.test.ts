import { expect, test } from 'vitest'
import { readNames, rowsXml, workbook } from './support.ts'

/** Nothing in these words tells them from a name. */
const TITLE = 'Willow Bank'
const NAMES = ['Cy Fox', 'Ann Lee', 'Ed Ash', 'Bo Ray']

const list = (write?, title = TITLE) => [title, ...(write ? NAMES.map(write) : NAMES)].join('\n')
const column = rowsXml([TITLE, ...NAMES].map((name) => [name]))

const STYLES = `<styleSheet><fonts><font/><font><b/></font><font><sz val="16"/></font><font><name val="Arial"/></font></fonts>
  <cellXfs><xf/><xf fontId="1"/><xf fontId="2"/><xf fillId="2"/><xf><alignment horizontal="center"/></xf>
  <xf fontId="3" borderId="1"/></cellXfs></styleSheet>`
const styled = (style, cells = /r="A1"/g) =>
  workbook([column.replace(cells, `$& s="${style}"`)], { 'xl/styles.xml': STYLES })
const sheetWith = (before, after) =>
  workbook([''], {
    'xl/worksheets/sheet1.xml': `<worksheet>${before}<sheetData>${column}</sheetData>${after}</worksheet>`,
  })

async function expectToAsk(content, title, labels?) {
  const { names, reading } = await readNames(content, {}, labels)
  expect(reading.doubt).toMatchObject({ about: 'title', text: title })
  const [asPupil, asTitle] = reading.doubt.options.map(({ change }) => readNames(content, change, labels))
  expect(await asPupil).toMatchObject({ names, reading: { doubt: undefined } })
  expect(await asTitle).toMatchObject({ names: names.slice(1), reading: { doubt: undefined } })
}

test.each([
  ['a blank line after it', list(undefined, `${TITLE}\n`)],
  ['a blank line, above groups', `${list(undefined, `${TITLE}\n`)}\n\nDi Elm\nFay Oak`],
  ['more space than the names have', list((name) => `${name}\n`, `${TITLE}\n\n`)],
  ['a rule', list(undefined, `${TITLE}\n=======`)],
  ['the teacher below it', list(undefined, `${TITLE}\nMrs Oak`)],
  ['no number', list((name, index) => `${index + 1}. ${name}`)],
  ['no bullet', list((name) => `- ${name}`)],
  ['no indent', list((name) => `    ${name}`)],
  ['Markdown’s bold type', list(undefined, `**${TITLE}**`)],
  ['fewer cells', list((name) => `${name},9`)],
  ['no address', list((name, index) => `${name} <p${index}@example.org>`)],
  ['first names below it', list((name) => name.split(' ')[0])],
  ['initials below it', list((name) => name.slice(0, -2))],
  ['surnames first', list((name) => `"${name.split(' ').reverse().join(', ')}"`)],
  ['surnames in capitals', list((name) => name.replace(/ .*/, (last) => last.toUpperCase()))],
  ['no capitals below it', list((name) => name.toLowerCase())],
  ['another script below it', `${TITLE}\nسارة علي\nعمر حسن\nليلى خالد\nهدى سعيد\nزيد ماجد\nنور أمين`],
  ['names in order', `${TITLE}\nAnn Lee\nBo Ray\nCy Fox\nDi Elm\nEd Ash\nFay Oak`],
  ['surnames in order', `${TITLE}\nEd Abel\nAl Day\nDi Elm\nCy Fox\nAnn Lee\nBo Ray`],
  ['bold type', styled(1)],
  ['larger type', styled(2)],
  ['a fill', styled(3)],
  ['centring', styled(4)],
  ['merged cells', sheetWith('', '<mergeCells><mergeCell ref="A1:C1"/></mergeCells>')],
  ['a frozen row', sheetWith('<sheetView><pane ySplit="1" state="frozen"/></sheetView>', '')],
])('a title is asked about when it has %s', (_, content) => expectToAsk(content, TITLE))

test.each(['Tawny Owls', 'The Willows', 'Willow bank', 'Darwin’s Finches', 'Up Hill Down Dale'])(
  'the words of %s are asked about',
  (title) => expectToAsk(list(undefined, title), title),
)

test.each([
  { fileName: 'willow-bank 2027.csv' },
  { fileName: 'WillowBank.txt' },
  { className: 'willow bank' },
  { className: 'Willow' },
])('a first line that repeats %j is asked about', (labels) => expectToAsk(list(), TITLE, labels))

test('a first line that repeats its sheet’s name is asked about', () => {
  const book = `<workbook><sheets><sheet name="${TITLE}" r:id="rId1"/></sheets></workbook>`
  return expectToAsk(workbook([column], { 'xl/workbook.xml': book }), TITLE)
})

test('the title of a second group is asked about after the first', async () => {
  const group = (title) => list((name) => `- ${name}`, title)
  const content = `${group(TITLE)}\n${group('Mill Lane')}`
  const { change } = (await readNames(content)).reading.doubt.options[1]
  const { doubt } = (await readNames(content, change)).reading
  expect(doubt).toMatchObject({ about: 'oddNames', text: 'Mill Lane' })
  expect((await readNames(content, { ...change, ...doubt.options[1].change })).names).toEqual([
    ...NAMES,
    ...NAMES,
  ])
})

test.each([
  ['plain names', list()],
  ['numbers', `1. ${list((name, index) => `${index + 2}. ${name}`)}`],
  ['double spacing', list().replaceAll('\n', '\n\n')],
  ['groups of two and three', list().replace('Fox\n', 'Fox\n\n').concat('\n\nDi Elm\nFay Oak')],
  ['names in order', 'Al Day\nAnn Lee\nBo Ray\nCy Fox\nDi Elm\nEd Ash\nFay Oak'],
  ['first names and an initial', 'Sam B\nAnn\nBo\nCy'],
  ['bold type throughout', styled(1, /r="A\d"/g)],
  ['banded rows', styled(3, /r="A[135]"/g)],
  ['a border and another typeface', styled(5)],
])('a list with %s asks nothing', async (_, content) => {
  const { warnings, reading } = await readNames(content, {}, { fileName: 'Class list.csv', className: '7B' })
  expect([warnings, reading.doubt]).toEqual([[], undefined])
})
