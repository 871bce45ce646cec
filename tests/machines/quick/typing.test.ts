import { expect, test } from 'vitest'
import { chooseLanguage } from '#machines/core/listEditing.ts'
import { typingMachine } from '#machines/typing/machine.ts'
import { findAim, tallyTyping } from '#machines/typing/rules/round.ts'
import {
  fallingWords,
  rowsFallen,
  livesLeft,
  planDrops,
  ROUND_MS,
  findTarget,
} from '#machines/typing/rules/sky.ts'
import { LISTS, start } from './support.ts'

function started(settings = {}) {
  const game = start(typingMachine)
  game.send('CONFIGURE', { settings })
  game.send('START')
  const type = (...texts) => texts.forEach((text) => game.send('TYPE', { text }))
  const compose = (...texts) => texts.forEach((text) => game.send('TYPE', { text, isComposing: true }))
  return { ...game, type, compose, words: () => fallingWords(game.context()).map(({ word }) => word) }
}

test('no two words share a cell, and the pace rises with time and level', () => {
  const drops = planDrops('seed', 'hard', LISTS.easy)
  expect(new Set(drops.map(({ row, lane }) => `${row} ${lane}`)).size).toBe(drops.length)
  const speed = (level, elapsed) =>
    rowsFallen({ level, elapsed: elapsed + 1000 }) - rowsFallen({ level, elapsed })
  expect(speed('easy', 50_000)).toBeGreaterThan(1.4 * speed('easy', 0))
  expect(speed('hard', 0)).toBeGreaterThan(speed('easy', 0))
})

test('typing a word destroys it; a slip costs accuracy, and Backspace frees the choice', () => {
  const game = started({ words: ['café', 'cabin'] })
  game.wait(4000)
  game.type('c', 'ca', 'cab')
  expect(findTarget(game.context(), 'cab').word).toBe('cabin')
  game.type('cabx', 'cab', 'ca', 'caf', 'CAFE ')
  expect([game.words(), game.context().typed]).toEqual([['cabin'], ''])
  game.wait(2000)
  expect(tallyTyping(game.context())).toEqual({ score: 40, wordsPerMinute: 8, accuracy: 83 })
})

test('each word that lands costs a life, and the end is the same at any frame rate', () => {
  const ends = [7, 16, 900].map((frame) => {
    const game = started()
    game.wait(14_200, frame)
    expect(livesLeft(game.context())).toBe(4)
    game.wait(ROUND_MS, frame)
    return [game.state(), livesLeft(game.context()), game.context().elapsed, game.results]
  })
  expect(ends[0].slice(0, 2)).toEqual(['over', 0])
  expect(ends).toEqual([ends[0], ends[0], ends[0]])
})

test('a good typist reaches the downpour, whose thirty words never land', () => {
  const game = started({ level: 'hard' })
  for (; !game.snapshot().matches({ running: 'downpour' }); game.wait(100)) game.type(...game.words())
  game.type(...game.words())
  game.wait(9000)
  expect(game.words().length).toBeGreaterThanOrEqual(30)
  game.wait(3000)
  expect([game.state(), livesLeft(game.context()), game.results[0].data.level]).toEqual(['over', 5, 'hard'])
})

test('while paused nothing falls and nothing can be typed', () => {
  const game = started()
  const before = game.context()
  game.send('PAUSE')
  game.wait(60_000)
  game.type(...game.words())
  expect(game.context()).toEqual(before)
})

/** A round with each of the words in the air once, typed at a key at a time. */
function withInTheAir(...words) {
  const game = started({ words })
  while (game.words().length < words.length) game.wait(100, 100)
  const press = (keys) => [...keys].forEach((key) => game.type(game.context().typed + key))
  return { ...game, press }
}

test.each([
  ['played', ['egg', 'play']],
  ['play ', ['egg', 'played']],
  ['playegg', ['played']],
  ['playplayed', ['egg']],
  ['playedplay', ['egg']],
])('with "play" and "played" in the air, typing "%s" leaves %j', (keys, left) => {
  const game = withInTheAir('play', 'played', 'egg')
  game.press(keys)
  expect([game.words().sort(), game.context().typed]).toEqual([left, ''])
  expect(tallyTyping(game.context()).accuracy).toBe(100)
})

test('a word that is typed in full is destroyed, however long the player waits', () => {
  const game = withInTheAir('play', 'played')
  game.press('play')
  expect(game.context().popped).toEqual([])
  while (game.context().typed !== '') game.wait(100, 100)
  const { drops, popped } = game.context()
  expect(popped.map((index) => drops[index].word)).toEqual(['play'])
})

test.each(['played', 'plays', 'do', 'x'.repeat(60)])('after "%s", the next word still works', (keys) => {
  for (const next of ['dog', 'sun']) {
    const game = withInTheAir('play', 'dog', 'sun')
    game.press(keys)
    expect(game.context().typed.length).toBeLessThanOrEqual(20)
    game.press(next)
    expect([game.words().includes(next), game.context().typed]).toEqual([false, ''])
  }
})

test.each([
  ['さかな', ['s', 'さ', 'さk', 'さか', 'さかn', 'さかな']],
  ['하다', ['ㅎ', '하', '핟', '하다']],
  ['Việt', ['V', 'Vi', 'Vie', 'Viê', 'Viêt', 'Việt']],
  ['你好', ['n', 'ni', 'ni ', 'ni h', 'ni hao', '你好']],
])('%s is taken once it is confirmed, and composing it is no slip', (word, steps) => {
  const game = withInTheAir(word)
  game.compose(...steps)
  game.wait(100)
  expect(game.words()).toEqual([word])
  game.type(word)
  expect([game.words(), tallyTyping(game.context()).accuracy]).toEqual([[], 100])
})

test('a word stays highlighted while its next letter is composed', () => {
  const game = withInTheAir('さかな', '하다')
  for (const [text, word] of [
    ['さk', 'さかな'],
    ['핟', '하다'],
  ]) {
    game.compose(text)
    expect(findAim(game.context())).toMatchObject({ word: { word }, letters: 1 })
  }
})

test('a vowel mark that is typed after its word was taken is not left in the box', () => {
  const game = withInTheAir('قَلَمٌ')
  game.press('قَلَمٌ')
  expect([game.words(), game.context().typed]).toEqual([[], ''])
})

test('wrong letters are slips once they are confirmed', () => {
  const game = withInTheAir('さかな')
  game.compose('さかの')
  game.type('さかの')
  expect(game.context()).toMatchObject({ strokes: 3, slips: 1 })
})

test.each([
  ['egg', ['play', 'played'], 100],
  ['playegg', ['played'], 100],
  ['xegg', ['play', 'played'], 75],
])('a phone that composes "%s" leaves %j without confirming', (keys, left, accuracy) => {
  const game = withInTheAir('play', 'played', 'egg')
  for (const key of keys) game.compose(game.context().typed + key)
  expect([game.words().sort(), tallyTyping(game.context()).accuracy]).toEqual([left, accuracy])
})

test.each([
  ['søster', 'soster'],
  ['Łódź', 'lodz'],
  ['cœur', 'coeur'],
  ['Straße', 'strasse'],
  ['Straße', 'straße'],
  ['İzmir', 'izmir'],
  ['ılık', 'ILIK'],
  ['l’eau', "l'eau"],
  ['می\u200cروم', 'ميروم'],
  ['كِتَاب', 'كتاب'],
])('%s can be typed as %s', (word, keys) => {
  const game = withInTheAir(word)
  game.press(keys)
  expect([game.words(), tallyTyping(game.context()).accuracy]).toEqual([[], 100])
})

test.each([
  ['añadí', 'es', 'anadi', 'añadi'],
  ['Irmak', 'tr', 'irmak', 'ırmak'],
])('%s needs the own letters of %s once that language is chosen', (word, language, wrong, right) => {
  const game = started({ words: [word], ...chooseLanguage({}, [word], language) })
  game.type(`${wrong} `, '')
  expect(game.words()).toEqual([word])
  game.type(right)
  expect(game.words()).toEqual([])
})

test('a word scores by its graphemes', () => {
  const game = withInTheAir('किताब')
  game.press('किताब')
  expect(tallyTyping(game.context())).toMatchObject({ score: 30, accuracy: 100 })
})
