import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { crosshatch } from './support.ts'

const words = (line) => line.split(' ').filter(Boolean)

test.each([
  ['', ['serve', 'play', 'move', 'puzzle', 'questions', 'classroom', '--version']],
  ['serve', ['--port', '--host', '--data', 'DATABASE_URL']],
  ['play', ['terminal']],
  ['move', ['--board', '--level', '--ms', '--seed']],
  ['puzzle', ['check', 'solve']],
  ['puzzle check', ['FILE']],
  ['puzzle solve', ['FILE', '--ms']],
  ['questions', ['check']],
  ['questions check', ['FILE', '--encoding', '--answers']],
  ['classroom', ['--port', '--host', '--data', 'add-teacher', 'backup']],
  ['classroom add-teacher', ['NAME', '--data']],
  ['classroom backup', ['FILE', '--data']],
])('crosshatch %s --help names %j', (command, names) => {
  const { status, stdout, stderr } = crosshatch([...words(command), '--help'])
  expect([status, stderr]).toEqual([0, ''])
  for (const name of [`Usage: crosshatch ${command}`, ...names]) expect(stdout).toContain(name)
})

test('--version prints the version', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect(crosshatch(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
})

test.each([
  ['dance', '"dance"; see crosshatch --help'],
  ['serve extra', '"extra"'],
  ['--port x', 'whole number from 0 to 65535'],
  ['--port 70000', 'whole number from 0 to 65535'],
  ['--port', '--port'],
  ['--prot 1', 'Did you mean --port?'],
  ['--host=', 'needs a value'],
  ['--data --port', 'needs a value'],
  ['play --fast', '--fast'],
  ['move --level best', '--board'],
  ['move --board classic', '--level'],
  ['move --board classic --level wise', 'easy, medium, hard, best'],
  ['move --board classic --level best --seed -1', '--seed'],
  ['puzzle', 'needs "check" or "solve"'],
  ['puzzle play', '"play"; see crosshatch puzzle --help'],
  ['puzzle check levels.json --ms 5', '--ms'],
  ['questions', 'needs "check"'],
  ['questions check quiz.csv --encoding morse', '--encoding'],
  ['classroom --data school add-teacher Ann', '--data cannot come before add-teacher'],
  ['classroom backup copy.db --port 1', '--port'],
])('crosshatch %s gets one line and status 2', (line, cause) => {
  const { status, stdout, stderr } = crosshatch(words(line))
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(/^crosshatch: .+\n$/)
  expect(stderr).toContain(cause)
})
