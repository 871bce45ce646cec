import { expect, test } from 'vitest'
import { hangmanFormat, toSave } from '#machines/hangman/format.ts'
import { hangmanMachine } from '#machines/hangman/machine.ts'
import { buildAlphabet, findMisses, toSlots } from '#machines/hangman/rules/puzzle.ts'
import { LISTS, start } from './support.ts'

const guess = (game, letters) => [...letters].forEach((letter) => game.send('GUESS', { letter }))
const reload = (game) =>
  start(hangmanMachine, { salt: 'other', save: hangmanFormat.parseSave(toSave(game.context()), 1) })

function started(words = []) {
  const game = start(hangmanMachine)
  game.send('CONFIGURE', { settings: { words } })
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

test('a list’s own letters join the alphabet', () => {
  expect(buildAlphabet(['straße', 'øl']).slice(25)).toEqual(['z', 'ß', 'ø'])
  expect(buildAlphabet(['мой'])).toEqual(['й', 'м', 'о'])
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
