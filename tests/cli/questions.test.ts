import { expect, test } from 'vitest'
import { crosshatch, fileOf } from './support.ts'

const check = (file) => crosshatch(['questions', 'check', file])

test('check prints the questions, and what was skipped', () => {
  const { status, stdout, stderr } = check('tests/fixtures/questions/sample.gift')
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toMatchObject({ questions: { length: 3 }, skipped: [{ line: 14 }] })
  expect(Object.keys(JSON.parse(stdout).skipped[0])).toEqual(['line', 'reason'])
})

test('with no usable question it still prints why, and fails', () => {
  const { status, stdout, stderr } = check(fileOf('Describe a scam. {}'))
  expect([status, JSON.parse(stdout).skipped.length]).toEqual([1, 1])
  expect(stderr).toMatch(/^crosshatch: No question can be used.*\n$/)
})

test('a refused file gets one line', () => {
  expect(check(fileOf('%PDF-1.7'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^crosshatch: The file is a PDF.*\n$/),
  })
})

test.each([[[]], [['import', 'a']], [['check']], [['check', 'no-such-file']]])(
  '%j is a usage error',
  (args) => {
    expect(crosshatch(['questions', ...args])).toMatchObject({ status: 2, stdout: '' })
  },
)
