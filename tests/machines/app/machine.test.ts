import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createActor } from 'xstate'
import { appMachine } from '#machines/app/machine.ts'
import { startApp } from './start.ts'

test('what happens before storage has opened is not lost', () => {
  const app = createActor(appMachine, { input: { destination: { game: 'one' } } }).start()
  app.send({ type: 'INSTALL_OFFERED' })
  app.send({ type: 'NAVIGATE', destination: { game: 'two' } })
  const { value, context } = app.getSnapshot()
  expect([value.game, value.install, context.destination.game]).toEqual(['starting', 'offered', 'two'])
})

test('going to another game stops the first, closes any dialog and skips the splash', async () => {
  const { games, heard, isIn, send } = await startApp()
  expect(heard()).toEqual([])
  await send('OPEN_ABOUT')
  await send('NAVIGATE', { destination: { game: 'two', skipSplash: true } })
  expect(games.map((game) => game.getSnapshot().status)).toEqual(['stopped', 'active'])
  expect([heard(), isIn({ overlay: 'closed' })]).toEqual([['SKIP'], true])
})

test('a game whose actor throws fails alone, and can be opened again', async () => {
  const { app, games, isIn, send } = await startApp()
  await send('OPEN_DIALOG', { dialog: 'setup' })
  games[0].send({ type: 'BREAK' })
  expect(isIn({ game: 'failed', overlay: 'closed' })).toBe(true)
  expect(app.getSnapshot().context.error).toBeInstanceOf(SyntaxError)
  await send('REOPEN')
  expect([isIn({ game: 'running' }), games.length]).toEqual([true, 2])
})

test('a game that cannot be loaded fails', async () => {
  const { app } = await startApp({ game: 'missing' })
  expect(app.getSnapshot()).toMatchObject({
    value: { game: 'failed' },
    context: { error: { message: 'It is missing.' } },
  })
})

test('the game is paused until it is both uncovered and visible', async () => {
  const { heard, send } = await startApp()
  for (const type of ['OPEN_MENU', 'PAGE_HIDDEN', 'CLOSE']) await send(type)
  expect(heard()).toEqual(['PAUSE'])
  await send('PAGE_SHOWN')
  expect(heard()).toEqual(['PAUSE', 'RESUME'])
})

test('a preference reaches the sound and storage', async () => {
  const { commands, send } = await startApp()
  await send('PREFER', { preferences: { sound: false } })
  expect(commands.slice(-2)).toEqual([
    { type: 'SWITCH', isOn: false },
    { type: 'SAVE_PREFERENCES', preferences: { sound: false } },
  ])
})

describe('a link', () => {
  test('with a note opens, and the note stays until the next link', async () => {
    const { app, heard, isIn, send } = await startApp({ game: 'one', link: 'noted' })
    expect(heard()).toEqual(['LINK'])
    expect(app.getSnapshot().context.problems).toMatchObject([{ code: 'linkNote' }])
    await send('NAVIGATE', { destination: { game: 'one', link: 'harmless' } })
    expect(isIn({ notice: 'clear' })).toBe(true)
  })

  test('is opened once, and then leaves the address', async () => {
    const { commands, heard, send } = await startApp({ game: 'one', link: 'harmless' })
    expect([heard(), commands.at(-1)]).toEqual([['LINK'], { type: 'DROP_LINK' }])
    await send('REOPEN')
    expect(heard()).toEqual([])
  })

  test('to a screen is read once, but stays in the address', async () => {
    const { commands, heard, send } = await startApp({ game: 'one', link: 'screen' })
    expect(heard()).toEqual(['LINK'])
    expect(commands).not.toContainEqual({ type: 'DROP_LINK' })
    await send('REOPEN')
    expect(heard()).toEqual([])
  })

  test.each([
    ['ACCEPT_LINK', true],
    ['CLOSE', false],
  ])('that would replace a round waits for %s', async (answer, isOpened) => {
    const { heard, isIn, send } = await startApp({ game: 'one', link: 'replacing' })
    expect([isIn({ overlay: 'link' }), heard().includes('LINK')]).toEqual([true, false])
    await send(answer)
    expect([isIn({ overlay: 'closed' }), heard().includes('LINK')]).toEqual([true, isOpened])
  })

  test('is read again if the address changes meanwhile', async () => {
    const { app, heard, isIn, send } = await startApp()
    app.send({ type: 'NAVIGATE', destination: { game: 'one', link: 'replacing' } })
    await send('NAVIGATE', { destination: { game: 'one', link: 'harmless' } })
    expect([isIn({ overlay: 'closed' }), heard()]).toEqual([true, ['LINK']])
  })

  test('waits for a game that fails while reading it, and its question closes if the game fails', async () => {
    const { app, isIn, send } = await startApp()
    app.send({ type: 'NAVIGATE', destination: { game: 'one', link: 'replacing' } })
    await send('CRASH')
    expect(isIn({ link: 'idle', overlay: 'closed' })).toBe(true)
    await send('REOPEN')
    expect(isIn({ overlay: 'link' })).toBe(true)
    await send('CRASH')
    expect(isIn({ overlay: 'closed' })).toBe(true)
  })

  test('that is bad is reported until the player goes elsewhere', async () => {
    const { app, isIn, send } = await startApp({ game: 'one', link: 'bad' })
    expect(app.getSnapshot().context.problems).toMatchObject([{ code: 'badLink' }])
    expect(isIn({ game: 'running' })).toBe(true)
    await send('NAVIGATE', { destination: { game: 'one', link: 'harmless' } })
    expect(isIn({ notice: 'clear' })).toBe(true)
  })
})

test('a hidden game stops, does not load, and comes back when it is shown again', async () => {
  const { games, isIn, send } = await startApp()
  await send('TOGGLE_CHART')
  await send('VISIT_PAST')
  await send('PREFERENCES_CHANGED', { preferences: { hiddenGames: ['one', 'two', 'tic-tac-toe'] } })
  expect([isIn({ game: 'hidden', time: 'present' }), games[0].getSnapshot().status]).toEqual([
    true,
    'stopped',
  ])
  await send('NAVIGATE', { destination: { game: 'two' } })
  expect([isIn({ game: 'hidden' }), games.length]).toEqual([true, 1])
  await send('PREFER', { preferences: { hiddenGames: ['tic-tac-toe'] } })
  expect(isIn({ game: 'running' })).toBe(true)
  await send('NAVIGATE', { destination: { game: 'tic-tac-toe' } })
  expect(isIn({ game: 'running' })).toBe(true)
})

test('the news that the app works offline waits for a dialog to close, and then passes', async () => {
  const { app, isIn, send } = await startApp()
  await send('OPEN_ABOUT')
  await send('OFFLINE_READY')
  expect(isIn({ offline: 'ready' })).toBe(true)
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  app.send({ type: 'CLOSE' })
  expect(isIn({ offline: 'announcing' })).toBe(true)
  vi.advanceTimersByTime(7000)
  expect(isIn({ offline: 'quiet' })).toBe(true)
})
