import { copyFileSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { claimFolder } from '#server/rooms/claim.ts'
import { addTeacher, logIn, startClassroom, TEACHER } from '#scripts/client.ts'
import { crosshatch, fileOf, newFolder } from './support.ts'

vi.stubEnv('DATABASE_URL', '')

async function start(folder) {
  const server = await startClassroom(folder)
  onTestFinished(() => server.stop())
  return { ...server, as: (credentials) => logIn(() => server.url, credentials) }
}

test('a first start has no default password, and says how to create a teacher, which works while it runs', async () => {
  const folder = newFolder()
  const server = await start(folder)
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect(server.output()).toMatch(/Only this computer[^]*classroom add-teacher NAME --data/)
  await expect(server.as(TEACHER)).rejects.toThrow('401')
  addTeacher(folder)
  const teacher = await server.as(TEACHER)

  const reset = crosshatch(['classroom', 'add-teacher', ' TEACHER', '--data', folder], ' spaces count \r\n')
  expect(reset).toMatchObject({ status: 0, stdout: 'Teacher has a new password.\n' })
  await expect(teacher('GET', 'questions')).rejects.toThrow('401')
  const again = await server.as({ ...TEACHER, password: ' spaces count ' })
  await again('POST', 'users', { username: 'Ann', password: 'long enough', role: 'student' })
  expect(crosshatch(['classroom', 'add-teacher', 'ann', '--data', folder], 'long enough').stderr).toContain(
    'is a pupil',
  )

  const page = await fetch(server.url)
  expect([page.headers.get('cache-control'), await page.text()]).toEqual([
    'no-cache',
    readFileSync('dist/index.html', 'utf8'),
  ])
})

test('a classroom is refused a folder that is in use before it touches a database', () => {
  const folder = newFolder()
  onTestFinished(claimFolder(folder))
  const { stderr } = crosshatch(['classroom', '--port', '0', '--data', folder])
  expect(stderr).toContain('another Crosshatch server is using')
  expect(readdirSync(folder)).toEqual(['server.lock'])
})

test('a backup of a running classroom restores it', async () => {
  const [folder, restored] = [newFolder(), newFolder()]
  addTeacher(folder)
  const game = await (await (await start(folder)).as(TEACHER))('POST', 'games')
  const file = join(newFolder(), 'copy.db')
  expect(crosshatch(['classroom', 'backup', file, '--data', folder]).status).toBe(0)
  expect(readFileSync(file, 'latin1')).toContain('$argon2id$v=19$m=19456,t=2,p=1$')
  copyFileSync(file, join(restored, 'classroom.db'))
  expect(await (await (await start(restored)).as(TEACHER))('GET', 'games/current')).toEqual(game)
})

test('a backup that fails leaves no file', () => {
  const [folder, backups] = [newFolder(), newFolder()]
  addTeacher(folder)
  const database = join(folder, 'classroom.db')
  // The last page holds questions, so the damage is found only after the copying has begun.
  const { size } = statSync(database)
  truncateSync(database, size - 4096)
  truncateSync(database, size)
  expect(crosshatch(['classroom', 'backup', join(backups, 'copy.db'), '--data', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^crosshatch: cannot back up to .*malformed\n$/),
  })
  expect(readdirSync(backups)).toEqual([])
})

test.each([
  [['add-teacher'], '', 2, "missing required argument 'NAME'"],
  [['add-teacher', 'T'], '', 2, 'standard input'],
  [['add-teacher', 'T'], 'short', 2, 'password must be from 8'],
  [['backup', 'copy.db'], '', 2, 'there is no classroom'],
  [['--port', 'x'], '', 2, '--port'],
  [['dance'], '', 2, 'unexpected argument'],
])('classroom %j is refused in one line', (args, input, status, cause) => {
  expect(crosshatch(['classroom', ...args, '--data', newFolder()], input)).toMatchObject({
    status,
    stderr: expect.stringMatching(new RegExp(`^crosshatch: .*${cause}.*\\n$`)),
  })
})

test('a file that is no database is named, and left as it is', () => {
  const folder = newFolder()
  const [file, content] = [join(folder, 'classroom.db'), 'Not a database. '.repeat(100)]
  copyFileSync(fileOf(content), file)
  expect(crosshatch(['classroom', '--data', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`cannot open ${file}`),
  })
  expect(readFileSync(file, 'utf8')).toBe(content)
})
