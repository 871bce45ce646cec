import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { checkBackupSize } from '#machines/app/backup.ts'
import { FIXTURE, readBackup, withWording } from './support.ts'

test.each([
  'backup-v1',
  'backup-v1-quick-games',
  'backup-v1-rulebound',
  'backup-v1-choices',
  'backup-v1-played',
  'backup-v2',
])('%s opens whole', (name) => {
  const text = readFileSync(`tests/fixtures/${name}.json`, 'utf8')
  const { preferences, saves, results, profile = [] } = JSON.parse(text)
  const backup = readBackup(text)
  expect(backup).toMatchObject({
    preferences,
    results: results.map(({ id, game, at, data }) => ({
      id,
      at,
      version: 2,
      data: game === 'tic-tac-toe' ? { moves: data.moves } : data,
    })),
    saves: saves.map(({ slot, at }) => ({ slot, save: { version: 2, at } })),
  })
  expect(backup.fields.size).toBe(profile.length)
  expect(JSON.stringify(backup.saves)).not.toContain('profileApart')
})

test('a Hangman save of format 1 keeps its word, and nothing that format 2 lacks', () => {
  const { saves } = readBackup(readFileSync('tests/fixtures/backup-v1-played.json', 'utf8'))
  const { progress } = saves.find(({ slot }) => slot.startsWith('hangman/')).save
  expect(progress).toMatchObject({ word: 'Café', guesses: ['z', 'c'], scoredAs: 'easy, own words' })
  expect(Object.keys(progress)).toEqual(['attempt', 'word', 'guesses', 'scoredAs', 'alphabet', 'language'])
})

test('backup-v1 opens whole, with tic-tac-toe in format 2', () => {
  const { preferences, saves, results } = JSON.parse(FIXTURE)
  const [{ slot, at, settings, progress }] = saves
  const { counts, ...round } = progress
  const toPlayer = ({ name, level }) => ({ id: level ?? `:${name}` })
  expect(readBackup(FIXTURE).saves[0].fields.get('names').value).toEqual(settings.names)
  expect(readBackup(FIXTURE)).toMatchObject({
    preferences,
    saves: [
      {
        slot,
        save: {
          version: 2,
          at,
          settings: { ...settings, names: ['', ''] },
          progress: { ...round, eligible: counts },
        },
      },
    ],
    results: results.map(({ data, ...result }) => ({
      ...result,
      version: 2,
      data: { ...data, X: toPlayer(data.X), O: toPlayer(data.O) },
    })),
  })
})

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${FIXTURE}`,
    CRLF: FIXTURE.replaceAll('\n', '\r\n'),
    tabs: JSON.stringify(JSON.parse(FIXTURE), null, '\t'),
  }),
)('a backup saved with %s reads the same', (_, content) => {
  expect(readBackup(content)).toEqual(readBackup(FIXTURE))
})

test.each([
  ['', 'empty'],
  [FIXTURE.slice(0, -40), 'cut short'],
  ['{"name": "something else"}', 'not a Crosshatch backup'],
  ['PK\u0003\u0004', 'not a Crosshatch backup'],
  [FIXTURE.replace('"version": 1', '"version": 2'), 'until you update'],
  [FIXTURE.replace('"game":"tic-tac-toe"', '"game":"chess"'), /Result 1 .* "?.*chess/],
  [FIXTURE.replace('5,2,1,9', '5,5,1,9'), /Result 2 is damaged\. Move 2/],
  [
    FIXTURE.replace('"symbol":"X"', '"symbol":"Z"'),
    /Save 1 is damaged\. settings\.symbol has a value that Crosshatch cannot use\.$/,
  ],
])('bad file %# is refused with its cause', (content, cause) => {
  expect(() => readBackup(content)).toThrow(cause)
})

test('the size limit is stated', () => {
  expect(() => checkBackupSize(250_000_000)).not.toThrow()
  expect(() => withWording(() => checkBackupSize(250_000_001))).toThrow('251 MB, where the limit is 250 MB')
})

test('a backup with a profile opens whole, and a damaged field is named', () => {
  const text = readFileSync('tests/fixtures/backup-v1-profile.json', 'utf8')
  const { fields, saves, results } = readBackup(text)
  expect([fields.get('tic-tac-toe/names').value, saves.length, results.length]).toEqual([['Zoë', ''], 3, 2])
  const damaged = {
    ...JSON.parse(text),
    profile: [{ game: 'typing', field: 'level', version: 1, at: 1, value: 7 }],
  }
  expect(() => readBackup(JSON.stringify(damaged))).toThrow('Profile entry 1 is damaged. settings.level has')
})
