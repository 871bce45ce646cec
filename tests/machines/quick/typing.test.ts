import { expect, test } from 'vitest'
import { typingMachine } from '#machines/typing/machine.ts'
import { tallyTyping } from '#machines/typing/rules/round.ts'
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
  return { ...game, type, words: () => fallingWords(game.context()).map(({ word }) => word) }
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
