import { expect, test } from 'vitest'
import { crosshatch, fileOf } from './support.ts'

const FILE = 'tests/fixtures/levels-v1.json'
const map = ['B12', 'F13', 'b.f']
const faulty = fileOf(
  JSON.stringify([{ map, solution: 'r' }, { map: ['b?'] }, { map, solution: 'rq' }, { map: ['B12', 'b..'] }]),
)

test('check prints the move that won', () => {
  expect(crosshatch(['puzzle', 'check', FILE])).toMatchObject({ status: 0, stdout: 'rink won 2\n2 won 3\n' })
})

test('check says why each level failed', () => {
  const { status, stdout } = crosshatch(['puzzle', 'check', faulty])
  expect([status, ...stdout.trim().split('\n')]).toEqual([
    1,
    '1 failed: It is not won after its 1 move.',
    '2 failed: Row 1, character 2: "?" stands for nothing.',
    '3 failed: Move 2 of its solution, "q", is not u, d, l, r or s.',
    '4 failed: It has no solution.',
  ])
})

test('solve ignores recorded solutions', () => {
  expect(crosshatch(['puzzle', 'solve', faulty, '--ms', '60000'])).toMatchObject({
    stdout: '1 solved rr\n2 unsolved\n3 solved rr\n4 unsolved\n',
    stderr: expect.stringContaining('level 2: Row 1'),
  })
})

test.each([
  [[]],
  [['check']],
  [['play', FILE]],
  [['check', 'missing.json']],
  [['solve', FILE, '--ms', 'x']],
  [['check', FILE, FILE]],
])('puzzle %j is refused in one line', (args) =>
  expect(crosshatch(['puzzle', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^crosshatch: .+\n$/),
  }),
)
