import { expect, test } from 'vitest'
import { mergeFields, toProfile } from '#machines/core/profile.ts'
import { splitSave } from '#machines/core/migrations.ts'
import { parseStoredField } from '#machines/core/records.ts'
import { hangmanFormat, toSave } from '#machines/hangman/format.ts'
import { hangmanMachine } from '#machines/hangman/machine.ts'
import { typingFormat } from '#machines/typing/format.ts'
import { typingMachine } from '#machines/typing/machine.ts'
import { moleFormat } from '#machines/whack-a-mole/format.ts'
import { moleMachine } from '#machines/whack-a-mole/machine.ts'
import { start } from './support.ts'

const guess = (game, letters) => [...letters].forEach((letter) => game.send('GUESS', { letter }))
const scores = (game) => game.results.map(({ data }) => [data.level, data.score])

/** What storage does with several saves that each hold a profile. They are given oldest first. */
function migrate(format, saves) {
  const parts = saves.map((save, at) => splitSave(format, { version: 1, at, ...save }))
  const fields = mergeFields(
    new Map(),
    parts.flatMap((part) => [...part.fields]),
    format.profile,
  )
  for (const [name, field] of fields) parseStoredField(format, name, field)
  return parts.map(({ save }) => format.parseSave(format.profile.insert(save, toProfile(fields)), 2))
}

const earlierHangman = (words, word, guesses, streak, recent = [word]) => ({
  settings: { level: 'easy', words },
  progress: { attempt: { id: 'old.1', counts: true }, word, guesses, streak, recent },
})

/** Gives one Hangman tab the profile of another. */
function follow(game, other) {
  const { insert, extract } = hangmanFormat.profile
  game.send('PROFILE', { save: insert(toSave(game.context()), extract(toSave(other.context()))) })
}

function hangmanWith(words, salt = 'salt') {
  const game = start(hangmanMachine, { salt })
  game.send('CONFIGURE', { settings: { words } })
  game.send('START')
  return game
}

test('a migration uses the newest list and level, and keeps every other list and draft', () => {
  const [{ settings }] = migrate(
    typingFormat,
    [
      { level: 'easy', words: ['ox'], draft: 'elk, emu' },
      { level: 'medium', words: ['yak'], draft: 'gnu' },
      { level: 'hard', words: [] },
    ].map((each) => ({ settings: each, progress: null })),
  )
  expect(settings).toMatchObject({ level: 'hard', words: ['yak'], draft: 'gnu' })
  expect(Object.values(settings.savedLists).sort()).toEqual([['elk', 'emu'], ['ox'], ['yak']])
})

test('a field of the wrong shape is refused', () => {
  for (const name of ['level', 'words', 'draft', 'list.x', 'streak.easy', 'recent'])
    expect(() => parseStoredField(hangmanFormat, name, { version: 1, at: 0, value: -1 }), name).toThrow()
})

test('a migrated word stays playable under another list, and a tab on its first word ends no streak', () => {
  const [russian, solved] = migrate(hangmanFormat, [
    earlierHangman(['мой'], 'мой', ['м'], 1),
    earlierHangman(['ox'], 'ox', ['o', 'x'], 4),
    earlierHangman(['ox'], 'ox', ['z'], 0),
  ])
  expect(start(hangmanMachine, { save: solved }).context().streaks).toEqual({ 'easy, own words': 5 })
  const game = start(hangmanMachine, { save: russian })
  guess(game, 'ой')
  expect([game.context().settings.words, scores(game)]).toEqual([['ox'], [['easy, own words', 6]]])
})

test('a migration does not bring back a streak that was lost later', () => {
  const [{ settings }] = migrate(hangmanFormat, [
    earlierHangman([], 'cat', [], 3),
    earlierHangman([], 'ox', [...'abcdefgh'], 3),
  ])
  expect(settings.streaks).toEqual({ easy: 0 })
})

test('a Hangman word keeps its alphabet and level when another tab changes the settings', () => {
  const [game, other] = [hangmanWith(['мой']), start(hangmanMachine, { salt: 'other' })]
  other.send('CONFIGURE', { settings: { level: 'hard' } })
  follow(game, other)
  guess(game, 'мой')
  game.send('START')
  expect([scores(game), game.context().word]).toEqual([[['easy, own words', 1]], 'elevator'])
})

test('changing the level or the list ends neither a word nor a streak', () => {
  const game = hangmanWith(['ox'])
  guess(game, 'ox')
  game.send('START')
  guess(game, 'o')
  game.send('CONFIGURE', { settings: { level: 'medium', words: [] } })
  guess(game, 'x')
  game.send('START')
  guess(game, 'lemon')
  expect(game.context().streaks).toEqual({ 'easy, own words': 2, medium: 1 })
  expect(Object.values(game.context().settings.savedLists)).toEqual([['ox']])
})

test('two tabs build one streak, and a reset in either erases it for both', () => {
  const [game, other] = [hangmanWith(['ox']), hangmanWith(['ox'], 'other')]
  guess(game, 'ox')
  follow(other, game)
  guess(other, 'ox')
  game.send('STATISTICS_RESET')
  follow(other, game)
  other.send('START')
  guess(other, 'ox')
  expect(other.results.map(({ data }) => data.score)).toEqual([2, 1])
})

test.each([
  ['Typing', typingMachine, typingFormat, { level: 'hard', words: ['ox'] }, 'hard, own words'],
  ['Whack-a-Mole', moleMachine, moleFormat, { difficulty: 5 }, 'Frantic'],
])(
  'a round of %s is untouched by a new profile, which the next round uses',
  (_, machine, format, profile, level) => {
    const [game, undisturbed] = [start(machine), start(machine)]
    for (const each of [game, undisturbed]) each.send('START')
    game.send('PROFILE', { save: format.profile.insert(undefined, profile) })
    for (const each of [game, undisturbed]) each.wait(80_000, 1000)
    expect([game.results, game.context().elapsed]).toEqual([
      undisturbed.results,
      undisturbed.context().elapsed,
    ])
    game.send('START')
    game.wait(80_000, 1000)
    expect(game.results[1].data.level).toBe(level)
  },
)

test.each([
  ['Typing', typingMachine],
  ['Whack-a-Mole', moleMachine],
])('%s is unsaved only while a round is running or paused', (_, machine) => {
  const game = start(machine)
  const unsaved = ['NEW_GAME', 'START', 'PAUSE', 'RESUME', 'TICK'].map((type) => {
    game.send(type, { ms: 80_000 })
    return game.snapshot().hasTag('unsaved')
  })
  expect(unsaved).toEqual([false, true, true, true, false])
})
