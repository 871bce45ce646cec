import { expect, test } from 'vitest'
import { chooseLanguage } from '#machines/core/listEditing.ts'
import { hangmanFormat, toSave } from '#machines/hangman/format.ts'
import { hangmanMachine } from '#machines/hangman/machine.ts'
import { findMisses, toSlots } from '#machines/hangman/rules/puzzle.ts'
import { LISTS, start } from './support.ts'

const guess = (game, letters) => [...letters].forEach((letter) => game.send('GUESS', { letter }))
const reload = (game) =>
  start(hangmanMachine, { salt: 'other', save: hangmanFormat.parseSave(toSave(game.context()), 2) })

function started(words = [], language = undefined) {
  const game = start(hangmanMachine)
  game.send('CONFIGURE', { settings: { words, ...chooseLanguage({}, words, language) } })
  game.send('START')
  return game
}

test('a plain letter finds its accented forms, and a repeated or foreign guess costs nothing', () => {
  const game = started(['élève'])
  guess(game, 'ezz1é')
  expect(
    toSlots(game.context())
      .map(({ letter, found }) => (found ? letter : '_'))
      .join(''),
  ).toBe('é_è_e')
  expect(findMisses(game.context())).toEqual(['z'])
})

test('seven misses can still win and eight lose; the streak follows, through reloads, counted once', () => {
  let game = started(['ox'])
  guess(game, 'abcdefgo')
  game = reload(game)
  guess(game, 'x')
  expect([game.state(), game.results.map(({ data }) => data.score)]).toEqual(['won', [1]])
  game = reload(game)
  expect([game.state(), game.results]).toEqual(['won', []])
  game.send('START')
  guess(game, 'ox')
  game.send('START')
  guess(game, 'abcdefgho')
  expect([game.state(), game.results.map(({ data }) => data.score)]).toEqual(['lost', [2, 0]])
})

test('walking away from a word ends the streak', () => {
  const game = started(['ox'])
  guess(game, 'ox')
  game.send('START')
  guess(game, 'z')
  game.send('NEW_GAME')
  expect(game.context().streaks).toEqual({ 'easy, own words': 0 })
})

test('no word comes again until the list is used up, and never twice running', () => {
  const game = started()
  const words = Array.from({ length: 60 }, () => {
    const { word } = game.context()
    guess(game, word)
    game.send('START')
    return word
  })
  expect(words.slice(0, 6).sort()).toEqual(LISTS.easy.toSorted())
  expect(words.filter((word, index) => word === words[index - 1])).toEqual([])
})

const shown = (game) =>
  toSlots(game.context())
    .map(({ letter, found, part }) => (found ? letter : part || '_'))
    .join(' ')

test.each([
  ['İzmir', undefined, 'iı', 'İ _ _ i _', ['ı']],
  ['Irmak', 'tr', 'i', '_ _ _ _ _', ['i']],
  ['Irmak', 'en', 'i', 'I _ _ _ _', []],
  ['niño', undefined, 'n', 'n _ _ _', []],
  ['niño', 'en', 'n', 'n _ ñ _', []],
  ['Straße', undefined, 's', 'S _ _ _ _ _', []],
  ['Łódź', 'en', 'lo', 'Ł ó _ _', []],
  ['cœur', undefined, 'o', '_ o _ _', []],
  ['cœur', undefined, 'oe', '_ œ _ _', []],
  ["o'clock", undefined, 'o', "o ' _ _ o _ _", []],
  ['أَسَد', undefined, 'اب', 'أَ _ _', ['ب']],
  ['שלום', undefined, 'מ', '_ _ _ ם', []],
  ['किताब', undefined, 'क', 'कि _ _', []],
  ['하늘', undefined, 'ㅎㅏㄹ', '하 ㄹ', []],
  ['ゲーム', undefined, 'け', 'ゲ ー _', []],
])('in %s (%s), guessing %s shows "%s"', (word, language, letters, slots, misses) => {
  const game = started([word], language)
  guess(game, letters)
  expect([shown(reload(game)), findMisses(game.context())]).toEqual([slots, misses])
})

test.each([
  [['año'], undefined, 'abcdefghijklmnñopqrstuvwxyz'],
  [['gato'], 'es', 'abcdefghijklmnñopqrstuvwxyz'],
  [['İzmir', 'ılık'], undefined, 'abcçdefgğhıijklmnoöprsştuüvyz'],
  [['باب'], undefined, 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى'],
  [['web'], 'tr', 'abcçdefgğhıijklmnoöprsştuüvyzw'],
  [['բար'], undefined, 'աբր'],
])('%j (%s) is played with the alphabet %s', (words, language, alphabet) => {
  expect(started(words, language).context().alphabet.join('')).toBe(alphabet)
})

test('a list’s language goes through the profile with it', () => {
  const { extract, insert } = hangmanFormat.profile
  const save = insert(undefined, extract(toSave(started(['gato'], 'es').context())))
  const game = start(hangmanMachine, { save: hangmanFormat.parseSave(save, 2) })
  game.send('START')
  expect(game.context().language).toBe('es')
})

test.each([
  ['i\u0307zmir', 'i\u0307 _ _ i _', 'zmr'],
  ['niño', '_ i _ _', 'no'],
  ['søri', '_ _ _ i', 'sor'],
])('%s, saved before words had a language, can be finished', (word, slots, rest) => {
  const attempt = { id: 'old.1', counts: true }
  const alphabet = [...'abcdefghijklmnopqrstuvwxyzøı']
  const progress = { attempt, word, guesses: ['i'], streak: 0, recent: [], scoredAs: 'easy', alphabet }
  const save = hangmanFormat.parseSave({ settings: { level: 'easy', words: [word] }, progress }, 1)
  const game = start(hangmanMachine, { save })
  expect([shown(game), game.context().alphabet.length]).toEqual([slots, 26])
  guess(game, rest)
  expect(game.state()).toBe('won')
})

test('a practice word stays practice through a reload, and adds nothing to the streak', () => {
  let game = started(['ox'])
  game.send('PRACTICE')
  expect(toSave(game.context()).progress.attempt).toEqual({ id: 'salt.1', counts: false })
  game = reload(game)
  guess(game, 'ox')
  expect([game.state(), game.results, game.context().streaks]).toEqual(['won', [], {}])
})

test('scores with the player’s own words are stored under a level of their own', () => {
  const game = started(['ox'])
  guess(game, 'ox')
  expect(game.results[0].data.level).toBe('easy, own words')
})
