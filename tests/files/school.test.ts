import { expect, test } from 'vitest'
import { SCHOOL_LIMIT } from '#machines/choices/reading.ts'
import { readNames, rowsXml, workbook } from './support.ts'

const CLASS_SIZE = 25
const letters = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('')

const school = (count, heading = 'Class', toClass = (number) => `Room ${number + 1}`) => [
  ['Name', 'Gender', heading],
  ...Array.from({ length: count }, (_, index) => [
    `Ann Le${letters(index)}`,
    'FM'[index % 2],
    toClass(Math.floor(index / CLASS_SIZE)),
  ]),
]

async function expectEveryClass(content, pupils) {
  const { names, reading } = await readNames(content)
  const counts = reading.doubt.options.map(({ count }) => count)
  expect([names, reading.doubt.about, counts]).toEqual([
    [],
    'class',
    Array(pupils / CLASS_SIZE).fill(CLASS_SIZE),
  ])
  const picked = await readNames(content, reading.doubt.options.at(-1).change)
  expect(picked).toMatchObject({ names: { length: CLASS_SIZE }, reading: { doubt: undefined } })
  return picked.names
}

test.each([
  ['text', (rows) => rows.join('\n')],
  ['a workbook', (rows) => workbook([rowsXml(rows)])],
])('any class can be picked from 5,000 pupils in %s, and more are refused', async (_, write) => {
  const names = await expectEveryClass(write(school(SCHOOL_LIMIT)), SCHOOL_LIMIT)
  expect(names.at(-1)).toBe('Ann Leejjj')
  await expect(readNames(write(school(SCHOOL_LIMIT + 1)))).rejects.toThrow('more than 5,000 rows')
  await expect(readNames(write(school(2 * SCHOOL_LIMIT)), { class: 'Room 1' })).rejects.toThrow(
    'more than 5,000 rows',
  )
})

test('a school’s classes are found under a heading that is not known', () =>
  expectEveryClass(school(1000, 'Base', (number) => `Oak${letters(number)}`).join('\n'), 1000))

test('a school’s classes may be given by titles', () => {
  const lines = school(1000)
    .slice(1)
    .flatMap(([name, , room], index) => (index % CLASS_SIZE === 0 ? [room, name] : name))
  return expectEveryClass(lines.join('\n'), 1000)
})

test('a school’s classes may have a sheet each', async () => {
  const sheets = Array.from({ length: 40 }, (_, index) => rowsXml([['Name'], [`Ann Le${letters(index)}`]]))
  expect((await readNames(workbook(sheets))).reading.doubt).toMatchObject({
    about: 'sheet',
    options: { length: 40 },
  })
})
