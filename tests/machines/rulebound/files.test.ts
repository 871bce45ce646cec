import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeError, explainError } from '#games/rulebound/text/describe/errors.ts'
import { findJsonMistake } from '#machines/rulebound/json.ts'
import { ruleboundStatistics } from '#machines/rulebound/statistics.ts'
import {
  toOwnLevel,
  formatLevelFile,
  formatLevelFiles,
  formatLink,
  checkFileSize,
  parseLevelFile,
  parseLink,
} from '#machines/rulebound/files.ts'
import { BUILT_IN_LEVELS } from '#machines/rulebound/levels/index.ts'
import { getBoard } from '#machines/rulebound/rules/level.ts'
import { formatMap } from '#machines/rulebound/rules/map.ts'

const read = (content) =>
  parseLevelFile(typeof content === 'string' ? content : JSON.stringify(content)).map((entry) => ({
    ...entry,
    fault: describeError(entry.error),
  }))

/** What a player is told when the action throws. */
function refusal(action) {
  try {
    action()
  } catch (error) {
    return explainError(error)
  }
}

const framed = (side) => [
  '_'.repeat(side + 2),
  ...Array(side).fill(`_${'.'.repeat(side)}_`),
  '_'.repeat(side + 2),
]

test('a competition level loses its frame, and its solution may be in capitals', () => {
  const [{ id, level }] = read({
    levels: [{ id: 7, name: null, ascii: '_____\r\n_B12_\r\n_F13_\r\n_b f_\r\n_____\r\n', solution: 'RrU' }],
  })
  expect([id, level.name, formatMap(getBoard(level)), toOwnLevel(level).solution]).toEqual([
    '7',
    'Level 7',
    ['B12', 'F13', 'b.f'],
    'rr',
  ])
})

test('our own levels come back whole from a file and from a link', () => {
  const levels = [
    ...BUILT_IN_LEVELS,
    { id: 'odd', name: 'A & <b> 50% + é', author: 'Zoë', map: ['[k<i]E~*', '_b!I^.'] },
  ].map(({ id, name, author, note, map, solution }) => ({ id, name, author, note, map, solution }))
  expect(read(formatLevelFile(levels)).map(({ level }) => level)).toEqual(levels)
  for (const { name, map } of levels)
    expect(parseLink(formatLink({ name, map }))).toMatchObject({ name, map })
  expect(refusal(() => parseLink(formatLink(levels[0]).slice(0, -20)))).toContain('cut short')
})

test('an export that is too large for one file is split, and comes back whole with its sets', () => {
  const note = 'é'.repeat(5_000_000)
  const levels = ['a', 'b', 'c'].map((id) => ({ id, name: id, note, map: ['b'], set: 'Long' }))
  const files = formatLevelFiles(levels)
  expect(files).toHaveLength(2)
  expect(files.flatMap(read).map(({ level }) => [level.id, level.set, level.note.length])).toEqual(
    levels.map(({ id }) => [id, 'Long', note.length]),
  )
})

test('a map whose whole rim is cut out keeps its size', () => {
  const board = getBoard({ map: ['_____', '_____', '__b__', '_____', '_____'] })
  expect([board.width, getBoard({ map: formatMap(board) })]).toEqual([3, board])
})

test.each([
  [['...', '.?.'], 'Row 2, character 2: "?" stands for nothing.'],
  [['<..'], 'Row 1, character 1: "<" is out of place.'],
  [['.[bk'], 'Row 1, character 4: a "[" is never closed.'],
  [['...', '..'], 'Row 2 has 2 cells, but row 1 has 3.'],
  [framed(65), 'The map is 65x65, and the limit is 64x64.'],
  [[`[${'r'.repeat(10_001)}]`], 'The map holds 10001 things, and the limit is 10000.'],
  [[], 'The map is empty.'],
  [7, 'It has no "map" or "ascii".'],
])('bad map %# is named, and spoils no other', (map, fault) => {
  expect(read({ levels: [{ id: 'bad', map }, { map: framed(64) }] })).toMatchObject([
    { id: 'bad', fault },
    { id: '2', level: {} },
  ])
})

test.each([
  ['', 'empty'],
  ['{"levels": [', 'not complete JSON'],
  ['\n{"levels": [\r\n  {"map": ["b"]},\r\n]}', 'not valid JSON from line 4, character 1.'],
  ['{"levels": [{"name": “Rink”}]}', 'not valid JSON from line 1, character 22.'],
  ['<html>', 'not valid JSON from line 1, character 1.'],
  ['{"name": 1}', 'no list of "levels"'],
  ['{"format": "crosshatch-levels", "version": 2}', 'newer'],
])('bad file %# is refused with its cause', (text, cause) =>
  expect(refusal(() => read(text))).toContain(cause),
)

test('the size limit is stated', () => {
  expect(() => checkFileSize(25_000_001)).toThrow(
    expect.objectContaining({ fault: expect.objectContaining({ code: 'fileTooLarge' }) }),
  )
})

test('the mistake in a JSON text is found where it was made', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (json) => {
      expect(findJsonMistake(`[${json} 1]`)).toBe(json.length + 2)
    }),
    { seed: 1 },
  )
})

test('other errors are put in our own words', () => {
  expect(refusal(() => ruleboundStatistics.parseResult({ type: 'win' }, 1))).toBe('level is missing.')
  expect(explainError(new DOMException('The requested file could not be read, typically'))).toBe(
    'The file could not be read.',
  )
})

test('any map is either read, and written back the same, or refused with a place', () => {
  const row = fc.string({ unit: fc.constantFrom(...'bB1._[]<^ ?'), maxLength: 4 })
  fc.assert(
    fc.property(fc.array(row, { maxLength: 3 }), (map) => {
      const [{ level, fault }] = read([{ map }])
      if (fault) expect(fault).toMatch(/^Row \d|empty/)
      else expect(getBoard({ map: formatMap(getBoard(level)) })).toEqual(getBoard(level))
    }),
    { seed: 1, numRuns: 3000 },
  )
})
