import { describe, expect, test } from 'vitest'
import { crosshatch } from './support.ts'

const lines = (...answers) => `${answers.join('\n')}\n`

describe('crosshatch play', () => {
  test('two friends win, tie and say goodbye; a bad entry is asked again', () => {
    const input = lines(
      'One',
      'z',
      'o',
      '',
      'Two',
      1,
      1,
      'ten',
      4,
      2,
      5,
      3,
      'yes',
      1,
      2,
      3,
      5,
      4,
      6,
      8,
      7,
      9,
      'no',
    )
    const { status, stdout } = crosshatch(['play'], input)
    expect(status).toBe(0)
    expect(stdout).toMatch(
      /one of: X, O.* 4 \| 5 \| 6.*Square 1 is taken.*from 1 to 9.* X \| X \| X.*Two wins!.*It’s a tie!.*Goodbye! Score: Two 1, One 0, ties 1\n$/s,
    )
  })

  test('the computer plays, and the end of input exits cleanly', () => {
    const { status, stdout, stderr } = crosshatch(['play'], lines('', 'x', 'computer', 'unbeatable', 1))
    expect([status, stderr]).toEqual([0, ''])
    expect(stdout).toMatch(/Computer played centre.*Goodbye!/s)
  })

  test('no input at all is a goodbye too', () => {
    expect(crosshatch(['play'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Goodbye!') })
  })
})

describe('crosshatch move', () => {
  const move = (board, input, ...rest) =>
    crosshatch(['move', '--board', board, '--level', 'best', '--ms', '20', ...rest], input)

  test.each([
    ['classic', '1\r\n1,4,2,5\r\n', '5\n3\n'],
    ['misere', '\n', '5\n'],
    ['gomoku', 'h8,g8,i8,a1,j8,a3,k8', 'l8\n'],
    ['4x4x3', 'a1,a4,b1,d4\n', 'c1\n'],
    ['ultimate', '51\n', expect.stringMatching(/^1[1-9]\n$/)],
  ])('answers on %s', (board, input, stdout) => {
    expect(move(board, input)).toMatchObject({ status: 0, stdout })
  })

  test('a seed repeats its choices', () => {
    const choices = (seed) => move('classic', lines('', 5, '5,1', 2, 4, 6, 8), '--seed', seed).stdout
    expect(choices('7')).toBe(choices('7'))
    expect(choices('7')).not.toBe(choices('8'))
  })

  test.each([
    ['classic', '1\n5,5\n', /^crosshatch: line 2: Move 2 \("5"\).*\n$/],
    ['classic', '1,4,2,5,3\n', /^crosshatch: line 1: The game is already over\.\n$/],
    ['2x2x2', '', /^crosshatch: --board: There is no board.*\n$/],
  ])('bad input for %s (%j) gets one line', (board, input, stderr) => {
    expect(move(board, input)).toMatchObject({ status: 2, stderr: expect.stringMatching(stderr) })
  })
})
