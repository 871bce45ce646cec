import { expect, test } from 'vitest'
import { HEADER, KAHOOT, outline, read, rowsXml, workbook } from './support.ts'

const header = HEADER.split(',')
const shared = (stored) => ({ attributes: 't="s"', stored })

test("Kahoot's template is read, past a sheet of notes", async () => {
  const found = await read(workbook([rowsXml([['Read me']]), rowsXml(KAHOOT)]))
  expect(outline(found)).toEqual([
    ['Café Wi-Fi is <safe> & private?', 'Yes', '*No'],
    ['Least age for most apps?', '11', '*13', '16', '18'],
  ])
  expect(found.skipped).toEqual([{ line: 10, reason: 'It has more than one correct answer.' }])
})

test('cells read as the teacher saw them', async () => {
  const styled = (style, stored) => ({ attributes: `s="${style}"`, stored })
  const rows = [
    header,
    [shared(1), { attributes: 't="b"', stored: 1 }, styled(1, 0.07), 1],
    ['When?', styled(2, 45292), styled(3, 0.4375), 1],
    ['Cost?', styled(4, 2.5), 0.1 + 0.2, 1],
  ]
  const file = workbook([rowsXml(rows)], {
    'xl/sharedStrings.xml':
      '<sst><si/><si><r><t>One_x000D_\n</t></r><r><t>two</t></r><rPh><t>x</t></rPh></si></sst>',
    'xl/styles.xml': `<styleSheet><numFmt numFmtId="164" formatCode="&quot;£&quot;0.00"/><cellXfs>${[
      0, 9, 14, 20, 164,
    ]
      .map((id) => `<xf numFmtId="${id}"/>`)
      .join('')}</cellXfs></styleSheet>`,
  })
  expect(outline(await read(file))).toEqual([
    ['One\ntwo', '*True', '7%'],
    ['When?', '*2024-01-01', '10:30'],
    ['Cost?', '*£2.50', '0.3'],
  ])
})

test('a cell in the far corner costs nothing', async () => {
  const corner = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'
  expect(outline(await read(workbook([rowsXml([header, ['Q', 'a', 'b', 1]]) + corner])))).toEqual([
    ['Q', '*a', 'b'],
  ])
})

test('a workbook that unpacks huge is refused, whatever sizes it declares', async () => {
  const file = workbook([' '.repeat(26_000_000)], {}, 1)
  const name = 'xl/worksheets/sheet1.xml'
  file.writeUInt32LE(100, file.indexOf(name) - 8)
  file.writeUInt32LE(100, file.lastIndexOf(name) - 22)
  await expect(read(file)).rejects.toThrow('unpacks to more than 25 MB')
})

test('so is one that repeats a long shared string', async () => {
  const file = workbook([rowsXml(Array(1000).fill([shared(0)]))], {
    'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>`,
  })
  await expect(read(file)).rejects.toThrow('unpacks to more than')
})

test('a workbook cut short is refused', async () => {
  const file = workbook([rowsXml(KAHOOT)])
  await expect(read(file.subarray(0, file.indexOf('xl/worksheets') + 99))).rejects.toThrow('damaged')
})

test.each([
  ['# ?/?', 1 / 3, '1/3'],
  ['0000', 42, '0042'],
  ['0.00', 3.1, '3.10'],
  ['0%', 1 / 3, '33%'],
  ['[h]:mm', 1.5, '36:00'],
  ['d mmmm yyyy', 45292, '1 January 2024'],
  ['General', 123456789012, '123456789012'],
  ['0;;;;;"', 7, '7'],
])('the format %s shows %d as %s', async (code, stored, shown) => {
  const file = workbook([rowsXml([header, ['Q', { attributes: 's="1"', stored }, 'b', 1]])], {
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='${code}'/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`,
  })
  expect(outline(await read(file))).toEqual([['Q', `*${shown}`, 'b']])
})

test('raised and lowered text keeps its meaning', async () => {
  const runs = (text, shifted, how) =>
    `<r><t>${text}</t></r><r><rPr><vertAlign val="${how}script"/></rPr><t>${shifted}</t></r>`
  const text =
    runs('5', '2', 'super') + runs(' H', '2', 'sub') + runs('O 2', 'x+1', 'super') + runs(' 1', 'st', 'super')
  const file = workbook([rowsXml([header, [shared(0), 'a', 'b', 1]])], {
    'xl/sharedStrings.xml': `<sst><si>${text}</si></sst>`,
  })
  expect((await read(file)).questions[0].text).toBe('5² H₂O 2^(x+1) 1st')
})

test('hidden rows and error cells are skipped with a reason, but an error in an unused column is not', async () => {
  const error = { attributes: 't="e"', stored: '#REF!' }
  const rows = rowsXml([
    header,
    ['Hidden', 'a', 'b', 1],
    ['Broken', error, 'b', 1],
    ['Kept', 'a', 'b', 1, error],
  ])
  const found = await read(workbook([rows.replace('<row r="2"', '<row hidden="1" r="2"')]))
  expect(outline(found)).toEqual([['Kept', '*a', 'b']])
  expect(found.skipped).toEqual([
    { line: 2, reason: expect.stringContaining('hidden') },
    { line: 3, reason: expect.stringContaining('#REF!') },
  ])
})

test('a workbook that nests without end is refused', async () => {
  await expect(read(workbook(['<a>'.repeat(1000)]))).rejects.toThrow('damaged')
})
