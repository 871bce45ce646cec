import { expect, test } from 'vitest'
import { readNames as read, rowsXml, workbook } from './support.ts'

test.each([
  'Ann Lee\r\n\r\n  Ann   Lee \r\nBo José\r\n',
  'Ann Lee, Ann Lee, Bo José,',
  'Ann Lee; Ann Lee; Bo José',
  '1. Ann Lee\n2)\tAnn Lee\n• Bo José',
  'Ann Lee <ann@example.org>\nAnn Lee,ann@example.org\nBo José,7B',
  'Pupils\nAnn Lee\nAnn Lee\nBo José',
  '- **Ann Lee**\n**Ann** Lee\n3. **Bo José**',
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
  expect((await read(file)).warnings).toEqual([
    expect.stringContaining('the columns were guessed'),
    expect.stringContaining('Column 2 was taken for a part of the name'),
    expect.stringContaining('may be a title or a heading'),
  ])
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

const saying = (...parts) => parts.map((part) => expect.stringContaining(part))

test.each([
  [
    'other roles',
    'Name,Role\nHal Oak,Year Head\nAnn Lee,Student\nDi Elm,Nurse\nBo Ray,',
    ['"Year Head"', '"Nurse"'],
  ],
  ['a meeting', 'Name,Role\nHal Oak,Organiser\nAnn Lee,Attendee\nBo Ray,Attendee', ['staff']],
  [
    'gradebook rows',
    'Surname,Forename,Email,Quiz\nSet on,,,2 May\nMarks,,,20\nLee,Ann,a@example.org,9\nRay,Bo,,8',
    ['"Set on"', '"Marks"'],
  ],
  ['titles', 'Maths Set 4\nSpring Term 2031\nAnn Lee\nBo Ray', ['label', 'label']],
  ['a number for each student', 'Student,Name\n101,Ann Lee\n102,Bo Ray', []],
  ['a column for parents', 'Pupil,Parent name,House\nAnn Lee,Di Lee,Oak\nBo Ray,Ed Ray,Elm', []],
  ['units for years', 'Name,Org Unit\nAnn Lee,/Year 7\nBo Ray,/Year 8', []],
])('a list with %s gives its pupils, and a reason for each row left out', async (_, content, reasons) => {
  const { names, skipped, warnings } = await read(content)
  expect([names, warnings]).toEqual([['Ann Lee', 'Bo Ray'], []])
  expect(skipped.map(({ reason }) => reason)).toEqual(saying(...reasons))
})

test.each([
  [
    'Student,Relation,Name\nAnn Lee,Aunt,Di Lee',
    ['Ann Lee'],
    'Column 3 was not used, but may hold names, such as "Di Lee"',
  ],
  ['Nom,Cognoms\nAnna,Puig\nPau,Roca', ['Anna', 'Pau'], 'Column 2 was not used'],
  ['Name,Class,Name,Class\nAnn Lee,7A,Bo Ray,7B', ['Ann Lee'], 'Column 3 was not used'],
  ['#,Pupil,#,Pupil\n1,Ann Lee,3,Cy Fox\n2,Bo Ray,,', ['Ann Lee', 'Bo Ray', 'Cy Fox'], 'side by side'],
  ['Girls,Boys\nAnn,Bo\n,Cy', ['Ann', 'Bo', 'Cy'], 'side by side'],
  [
    'Pupil name,,Age\nLee,Ann,9\nRay,Bo,9',
    ['Lee Ann', 'Ray Bo'],
    'Column 2 was taken for a part of the name',
  ],
  ['Name,Role\nAnn Lee,Member\nHal Oak,Coach', ['Ann Lee', 'Hal Oak'], 'several roles: Member, Coach'],
  ['Biology 2\nAnn Lee\nBo Ray', ['Biology 2', 'Ann Lee', 'Bo Ray'], '"Biology 2" on line 1 may be a title'],
  [
    'Chess Club\n\nAnn Lee\nBo Ray',
    ['Chess Club', 'Ann Lee', 'Bo Ray'],
    '"Chess Club" on line 1 may be a title',
  ],
  [
    'Surname,Forename\nMarks,\nLee,Ann\nRay,Bo',
    ['Marks', 'Ann Lee', 'Bo Ray'],
    '"Marks" on line 2 is unlike',
  ],
])('%j is read with a warning that names the doubt', async (content, names, warning) => {
  expect(await read(content)).toMatchObject({ names, skipped: [], warnings: saying(warning) })
})

test('a column that may not be a surname is named, and can be dropped or read as more pupils', async () => {
  const file = 'Ann,Oak\nBo,Elm'
  expect((await read(file)).warnings).toContainEqual(expect.stringContaining('as in "Ann, Oak"'))
  expect(await read(file, { columns: ['name', 'ignored'] })).toMatchObject({
    names: ['Ann', 'Bo'],
    warnings: [],
  })
  expect((await read(file, { columns: ['name', 'otherPupil'] })).names).toEqual(['Ann', 'Bo', 'Oak', 'Elm'])
})

test('classes side by side can be picked, and each name keeps its origin', async () => {
  const file = '8A,8B\nAnn Lee,Cy Fox\nBo Ray,Di Elm'
  const [all, picked] = [await read(file), await read(file, { class: '8B' })]
  expect(all.warnings).toContain('The file holds 2 classes: 8A, 8B.')
  expect(new Set(all.origins).size).toBe(4)
  expect(picked).toMatchObject({ names: ['Cy Fox', 'Di Elm'], origins: all.origins.slice(2) })
})

test('both Spanish surnames are read, and the course is the class unless there is a group', async () => {
  for (const headings of [
    'Apellido 1;Apellido 2',
    'Primer apellido;Segundo apellido',
    'Apellido paterno;Apellido materno',
  ])
    expect(await read(`${headings};Nombre;Curso\nRuiz;Mora;Ana;2A\nSoto;;Luis;2B`)).toMatchObject({
      names: ['Ana Ruiz Mora', 'Luis Soto'],
      warnings: saying('2 classes: 2A, 2B'),
    })
  expect((await read('Alumno;Curso;Grupo\nAna Ruiz;2;A\nLuis Soto;2;B')).warnings).toEqual(
    saying('2 classes: A, B'),
  )
})

test.each(['Junior Silva', 'Amber Jones', 'Mary Jane Green'])('%s is no title', async (name) => {
  expect((await read(`${name}\nAnn Lee\nBo Ray\nCy Dunn`)).warnings).toEqual([])
})

test('a school’s list is too long to take whole, so each of its classes is offered', async () => {
  const classes = [...'ABCDEFGHIJKLMNOPQRST'].map((letter) => `9${letter}`)
  const rows = classes.map((name) => `Ann Lee${name.slice(1).toLowerCase()},${name}\n`.repeat(30))
  const list = `Name,Class\n${rows.join('')}`
  const { doubt } = (await read(list)).reading
  expect(doubt).toMatchObject({ about: 'class', options: classes.map((text) => ({ text, count: 30 })) })

  const { change } = doubt.options.at(-1)
  const picked = await read(list, change)
  expect([picked.names.length, picked.reading.doubt]).toEqual([30, undefined])
  expect((await read(list, { ...change, class: '' })).reading.doubt.about).toBe('class')
  await expect(read(`Name,Class\n${'Ann Lee,9A\n'.repeat(600)}`)).rejects.toThrow('more than 500 names')
})
