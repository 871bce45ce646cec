import { expect, test } from 'vitest'
import { outline, read, readNames } from './support.ts'

const listing = (cell, mark) => `Question,Options,Answer\nQ,"${cell}",${mark}\nR,"${cell}",${mark}`

/** What the file gives after each answer to its doubt, which must then be settled. */
async function readEachWay(reader, content, about) {
  const { reading, warnings } = await reader(content)
  expect([reading.doubt?.about, warnings.length > 0]).toEqual([about, true])
  const ways = {}
  for (const { means, change } of reading.doubt.options) {
    const file = await reader(content, change)
    expect(file.reading.doubt?.about).not.toBe(about)
    ways[means] = file.names ?? outline(file)[0]
  }
  return ways
}

test.each([
  ['Paris, France, Rome, Italy', 'B', 'atEverySecond', ['Paris, France', '*Rome, Italy']],
  ['1/2/3/4', 'A', 'atEverySecond', ['*1/2', '3/4']],
  ['1,000,50,20,000', 'C', 'atSome', ['1,000', '50', '*20,000']],
  ['Yes, always, No, never, Maybe', 'C', 'atSome', ['Yes, always', 'No, never', '*Maybe']],
  ['(1, 2), (3, 4), (5, 6)', 'C', 'atSome', ['(1, 2)', '(3, 4)', '*(5, 6)']],
  ['Paris, France / Rome, Italy', 'B', 'atSlashes', ['Paris, France', '*Rome, Italy']],
])('when most rows are like %j, the teacher says where they split', async (cell, mark, way, choices) => {
  expect((await readEachWay(read, listing(cell, mark), 'split'))[way]).toEqual(['Q', ...choices])
})

test.each([
  ['Paris, France, Rome, Italy', '"Rome, Italy"', ['Paris, France', '*Rome, Italy']],
  ['Oak, Elm, Ash, Fir', 'C', ['Oak', 'Elm', '*Ash', 'Fir']],
  ['Oak, Elm, Ash, Fir', 'Oak', ['*Oak', 'Elm', 'Ash', 'Fir']],
  ['Red, green, blue', 'A', ['*Red', 'green', 'blue']],
  ['1/2, 1/3, 1/4', 'A', ['*1/2', '1/3', '1/4']],
  ['Yes, always|No, never', 'A', ['*Yes, always', 'No, never']],
  ['a-> Oak || b-> Elm', 'b', ['Oak', '*Elm']],
  ['{""A"": ""Oak, red"", ""B"": ""Elm""}', 'B', ['Oak, red', '*Elm']],
])('%j with the answer %s can be split in only one way', async (cell, mark, choices) => {
  const file = await read(listing(cell, mark))
  expect([outline(file)[0], file.warnings, file.reading.doubt]).toEqual([['Q', ...choices], [], undefined])
})

test('a comma that shifts rows into an unused column is asked about', async () => {
  const file = 'Question,A,B,Correct,Explanation\nWell, is it?,B,A,A\nIs it not?,x,y,A'
  expect(await readEachWay(read, file, 'commas')).toEqual({
    inText: ['Well, is it?', '*B', 'A'],
    betweenCells: ['Well', '*is it?', 'B'],
  })
})

test('rows that mostly have a comma too many can be put right', async () => {
  const file = 'Question,A,B,Correct\nWell, is it?,x,y,B\nSo, why?,x,y,A'
  expect(await readEachWay(read, file, 'commas')).toEqual({ inText: ['Well, is it?', 'x', '*y'] })
})

test.each([
  'Name,Class\nLee, Ann,7A\nRay, Bo,7A',
  'Name,Class\nLee,Ann,7A\nRay,Bo,7A',
  'No,Pupil,Age\n1,Lee, Ann,9\n2,Ray, Bo,9',
])('the names in %j, which have outgrown their header, are asked about', async (file) => {
  expect(await readEachWay(readNames, file, 'commas')).toEqual({
    inText: ['Lee, Ann', 'Ray, Bo'],
    betweenCells: ['Lee', 'Ray'],
  })
})

test.each([
  [read, 'Question, A, B, Correct\nQ, x, y, B'],
  [read, 'Question,A,B,Correct,Topic\n"Well, is it?",x, y, B, Trees'],
  [readNames, 'Name,Class\nAnn Lee, 7A\nBo Ray, 7A'],
  [readNames, 'Name,Address\nAnn Lee,1 High St, Leeds\nBo Ray,2 Low Rd, York'],
])('spaces after commas are no doubt in themselves (%#)', async (reader, file) => {
  const { warnings, reading } = await reader(file)
  expect([warnings, reading.doubt]).toEqual([[], undefined])
})
