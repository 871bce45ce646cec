import { expect, test } from 'vitest'
import { addCorrections } from '#machines/choices/reading.ts'
import { HEADER, read, rowsXml, workbook } from './support.ts'

const PLAIN = `${HEADER}\nFirst,x,y,1`
const RIVALS = 'Question,Answer 1,Answer 2,Answer,Correct answer\nLater,x,y,1,2'

const sheets = (...tables) =>
  workbook(tables.map((table) => rowsXml(table.split('\n').map((row) => row.split(',')))))
const rightAnswers = ({ questions }) =>
  questions.map(({ choices }) => choices.find(({ correct }) => correct).text)

/** Gives the numbered answer to each doubt in turn. */
async function answer(content, ...picks) {
  let corrections = {}
  for (const pick of picks) {
    const { doubt } = (await read(content, corrections)).reading
    corrections = addCorrections(corrections, doubt.options[pick].change)
  }
  const file = await read(content, corrections)
  expect(file.reading.doubt).toBeUndefined()
  return rightAnswers(file)
}

test.each([
  ['answerColumn', RIVALS, 'x', 'y'],
  ['twinColumns', `${HEADER},Correct answer\nLater,x,y,1,2`, 'x', 'y'],
  ['separateAnswer', 'Question,Correct answer,Option 1,Option 2\n4 - 2?,2,6,8\n4 + 7?,11,6,8', '8', '2'],
])('%s is asked of a second sheet, and of a table joined to another', async (about, later, first, second) => {
  for (const [content, place] of [
    [sheets(PLAIN, later), { sheet: 'Sheet2', line: 1 }],
    [`${PLAIN}\n${later}`, { line: 3 }],
  ]) {
    expect((await read(content)).reading.doubt).toMatchObject({ about, place })
    expect((await answer(content, 0)).slice(0, 2)).toEqual(['x', first])
    expect((await answer(content, 1)).slice(0, 2)).toEqual(['x', second])
  }
})

test('each sheet is asked about by itself', async () => {
  const content = sheets(RIVALS, RIVALS, RIVALS)
  expect(await answer(content, 1, 0, 1)).toEqual(['y', 'x', 'y'])
  expect(await answer(content, 0, 1, 1)).toEqual(['x', 'y', 'y'])
})

test('a sheet whose two columns agree asks nothing', async () => {
  expect(await answer(sheets(PLAIN, RIVALS.replace('1,2', '2,B')))).toEqual(['x', 'y'])
})

test('a sheet that has filled only the rival column is offered it', async () => {
  expect(await answer(sheets(PLAIN, RIVALS.replace('1,2', ',2')), 0)).toEqual(['x', 'y'])
})
