import { expect, test } from 'vitest'
import { readNames as read, rowsXml, workbook } from './support.ts'

test.each([
  'Ann Lee\r\n\r\n  Ann   Lee \r\nBo José\r\n',
  'Ann Lee, Ann Lee, Bo José,',
  'Ann Lee; Ann Lee; Bo José',
  '1. Ann Lee\n2)\tAnn Lee\n• Bo José',
  'Ann Lee <ann@example.org>\nAnn Lee,ann@example.org\nBo José,7B',
  'Pupils\nAnn Lee\nAnn Lee\nBo José',
  'Pupils\n\nEmail;SURNAME;First_name\na@example.org;Lee;Ann\n;Lee;Ann\n;José;Bo',
  'Name\tSurname\nAnn\tLee\nAnn\tLee\nBo\tJosé',
  'Student ID,Parent name,Student name\n1,X,Ann Lee\n2,Y,Ann Lee\n3,Z,Bo José',
  'Student,Username\na@example.org,Ann Lee\nb@example.org,Ann Lee\nc@example.org,Bo José',
  Buffer.from('Ann Lee\nAnn Lee\nBo José', 'latin1'),
  Buffer.from('\ufeffAnn Lee\nAnn Lee\nBo José', 'utf16le'),
  workbook([rowsXml([['7B'], ['No.', 'Pupil'], [1, 'Ann Lee'], [2, 'Ann Lee'], [3, 'Bo José']])]),
])('a class list is read (%#)', async (content) => {
  expect(await read(content)).toEqual({ names: ['Ann Lee', 'Ann Lee', 'Bo José'], skipped: [] })
})

test('a surname before a comma stays with its pupil', async () => {
  for (const header of ['', 'Name\n'])
    expect((await read(`${header}Lee, Ann\nRay, Bo`)).names).toEqual(['Lee, Ann', 'Ray, Bo'])
})

test('what is not a name is skipped, and an address is never repeated', async () => {
  const found = await read(`Ann\nbo@example.org\n${'x'.repeat(41)}\nCy, Di, Ed\n---`)
  expect(found.names).toEqual(['Ann'])
  expect(found.skipped.map(({ line, reason }) => `${line} ${reason}`).join('\n')).toMatch(
    /^2 .*email.*\n3 .*longer than 40.*\n4 .*several columns.*\n5 .*no name/,
  )
  expect(JSON.stringify(found)).not.toContain('@')
})

test.each(['Ann\n', 'Ann,'])('500 names are the most (%j)', async (name) => {
  expect((await read(name.repeat(500))).names).toHaveLength(500)
  await expect(read(name.repeat(501))).rejects.toThrow('more than 500 names')
})

test('a pupil called Child is no header, and a total is no pupil', async () => {
  const found = await read('Ann\tLee\nBo\tChild\nCy\tRay\nTotal\t3')
  expect(found).toMatchObject({ names: ['Ann Lee', 'Bo Child', 'Cy Ray'], skipped: [{ line: 4 }] })
})
