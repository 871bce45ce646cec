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
  expect(await read(content)).toMatchObject({ names: ['Ann Lee', 'Ann Lee', 'Bo José'], skipped: [] })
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

test.each([
  ['a joined heading', 'Surname Forename,Gender\nADAMS Laura,F\nBELL Tom,M', ['ADAMS Laura', 'BELL Tom']],
  ['no heading and a gender', 'ADAMS Laura,F\nBELL Tom,M', ['ADAMS Laura', 'BELL Tom']],
  ['no heading and a house', 'Ann Lee,Maple\nBo Ray,Oak', ['Ann Lee', 'Bo Ray']],
  ['a role in each row', 'Ann,Lee,Student\nHal,Oak,Teacher\nBo,Ray,Student', ['Ann Lee', 'Bo Ray']],
  ['roles under a heading', 'id,role,givenName,familyName\n1,student,Ann,Lee\n2,aide,Hal,Oak', ['Ann Lee']],
  [
    'units',
    'First Name [Required],Last Name [Required],Org Unit Path\nAnn,Lee,/Students\nHal,Oak,/Staff',
    ['Ann Lee'],
  ],
  [
    'a gradebook',
    'Student,ID,Quiz\n  Points Possible,,5\n"Lee, Ann",1,4\n"Student, Test",2,\nAverage,,4',
    ['Lee, Ann'],
  ],
  ['German headings', 'Nachname;Vorname\nLee;Ann', ['Ann Lee']],
  ['Spanish headings', 'Apellidos,Nombre\nLee,Ann', ['Ann Lee']],
  ['unknown headings', 'Rhif,Enw\n1,Ann Lee\n2,Bo Ray', ['Ann Lee', 'Bo Ray']],
  ['sections', 'Pupils\nAnn Lee\nMrs Oak\nBo Ray\nTeachers\nHal Oak', ['Ann Lee', 'Bo Ray']],
  ['a repeated header', 'Name,Age\nAnn Lee,9\nName,Age\nBo Ray,9', ['Ann Lee', 'Bo Ray']],
  [
    'commas in names',
    'Ann Lee\nDe Souza, Mary Jane\nSmith, John',
    ['Ann Lee', 'De Souza, Mary Jane', 'Smith, John'],
  ],
  ['one pupil', 'Smith, John', ['Smith, John']],
  ['numbered pupils', 'Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
  ['short names', 'May\nBo\nTa Min\n李明', ['May', 'Bo', 'Ta Min', '李明']],
  ['a stray word', 'Ann\nBo\nStudent\nCy', ['Ann', 'Bo', 'Cy']],
])('only pupils are taken from a list with %s', async (_, content, names) => {
  expect((await read(content)).names).toEqual(names)
})

test('a file with several classes says so, and one can be chosen', async () => {
  for (const file of ['Name,Class\nAnn,7A\nBo,7B\nCy,7A', 'Ann,7A\nBo,7B\nCy,7A']) {
    expect((await read(file)).warnings).toContain('The file holds 2 classes: 7A, 7B.')
    expect((await read(file, { class: '7A' })).names).toEqual(['Ann', 'Cy'])
  }
  expect((await read('Class 7A\nAnn\nClass 7B\nBo')).warnings).toEqual([expect.stringContaining('2 classes')])
  const sheets = workbook([rowsXml([['Name'], ['Ann']]), rowsXml([['Name'], ['Bo']])])
  expect((await read(sheets)).warnings[0]).toContain('2 classes: Sheet1, Sheet2')
  expect(await read(sheets, { sheet: 'Sheet2' })).toMatchObject({ names: ['Bo'], warnings: [] })
})

test('the header and the columns can be corrected', async () => {
  const file = 'Cyfenw,Enw\nLee,Ann\nRay,Bo'
  expect((await read(file)).warnings).toEqual([expect.stringContaining('the columns were guessed')])
  expect(await read(file, { header: 1, columns: ['last', 'first'] })).toMatchObject({
    names: ['Ann Lee', 'Bo Ray'],
    warnings: [],
  })
})

test.each(['Name', 'First name,Last name\n', 'Name,Age\n,9', ',\n-', 'a@example.org'])(
  '%j has no names, and says why',
  async (content) => {
    const { names, skipped, warnings } = await read(content)
    expect(names).toEqual([])
    expect([...skipped, ...warnings]).not.toEqual([])
  },
)
