import { expect, test } from 'vitest'
import { revertedFields } from '#machines/core/profile.ts'
import { startApp } from './start.ts'

const canUndo = (app) => app.getSnapshot().can({ type: 'UNDO' })

test.each(['NEW_GAME', 'END_PLAY'])(
  'after %s, UNDO starts the game again from the erased round',
  async (type) => {
    const { app, games, round, heard, send } = await startApp()
    round.unfinished = 'first'
    await send(type)
    expect(heard()).toEqual([type])
    await send('UNDO')
    expect(round.restored).toEqual([{ id: 'one', erased: 'first' }])
    expect(games.map((game) => game.getSnapshot().status)).toEqual(['stopped', 'active'])
    expect([heard(), canUndo(app)]).toEqual([['SKIP'], false])
  },
)

test('there is nothing to undo if no round was under way', async () => {
  const { app, heard, send } = await startApp()
  await send('NEW_GAME')
  expect([heard(), canUndo(app)]).toEqual([['NEW_GAME'], false])
})

test('clearing a blank round leaves the one before it to be brought back', async () => {
  const { round, send } = await startApp()
  round.unfinished = 'first'
  for (const type of ['NEW_GAME', 'END_PLAY', 'UNDO']) await send(type)
  expect(round.restored).toEqual([{ id: 'one', erased: 'first' }])
})

test.each([
  ['PLAYED_ON', {}],
  ['NAVIGATE', { destination: { game: 'two' } }],
])('after %s the erased round is gone for good', async (type, rest) => {
  const { app, round, send } = await startApp()
  round.unfinished = 'first'
  await send('NEW_GAME')
  await send(type, rest)
  expect(canUndo(app)).toBe(false)
  await send('NEW_GAME')
  expect(canUndo(app)).toBe(false)
})

test('a round that cannot be brought back fails the game, and not the app', async () => {
  const { isIn, round, send } = await startApp()
  round.unfinished = 'unreadable'
  await send('NEW_GAME')
  await send('UNDO')
  expect(isIn({ game: 'failed' })).toBe(true)
})

test('a change to the profile is taken back, except where a field has changed again', () => {
  const before = { streak: 3, best: 4, name: 'Ada' }
  const after = { streak: 0, best: 0, name: 'Ada', added: 1 }
  const now = { streak: 0, best: 9, name: 'Bo', added: 1 }
  expect(revertedFields(before, after, now)).toEqual({ streak: 3, added: null })
})
