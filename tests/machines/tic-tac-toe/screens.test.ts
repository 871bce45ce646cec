import { describe, expect, test } from 'vitest'
import { enqueueActions, fromCallback, fromPromise } from 'xstate'
import { learnMachine } from '#machines/tic-tac-toe/learn/machine.ts'
import { pastGamesMachine } from '#machines/tic-tac-toe/past/machine.ts'
import { parsePosition } from '#machines/tic-tac-toe/position.ts'
import { formatAddress, parseAddress, trailTo } from '#machines/tic-tac-toe/screens/address.ts'
import { ALL_PUZZLES, moment } from './daily/support.ts'
import { createHistory, settle, startGame, worded, X_WINS } from './support.ts'

const TODAY = '2026-12-10'

/** A game under way after one that is stored. `address()` is what the address bar was last told to show. */
function startScreens(actors = {}) {
  const history = createHistory()
  const shown = ['']
  const provided = {
    addressBar: fromCallback(({ receive }) => receive(({ address }) => shown.push(formatAddress(address)))),
    pastGames: pastGamesMachine.provide({
      actors: { findGames: fromPromise(async () => ({ isComplete: true, games: [] })) },
    }),
    findResult: fromPromise(
      async ({ input }) => history.results.get(input.id) ?? Promise.reject(new Error('None.')),
    ),
    loadPuzzles: fromPromise(async () => ({ puzzles: ALL_PUZZLES, now: moment(TODAY) })),
    loadLearn: fromPromise(async () => undefined),
    ...actors,
  }
  const spawnLearn = enqueueActions(({ enqueue }, lesson) =>
    enqueue.spawnChild(learnMachine, { id: 'learn', input: { seed: 1, lesson } }),
  )
  const game = startGame({ history, screens: { actors: provided, actions: { spawnLearn } } })
  game.play(...X_WINS)
  game.send('NEW_GAME')
  game.play(5, 1)
  const [{ id }] = game.results

  return {
    ...game,
    id,
    screen: () => game.screens.getSnapshot().value,
    child: (name) => game.screens.getSnapshot().children[name],
    address: () => shown.at(-1).replace(id, 'ID'),
    async go(query, type = 'GO') {
      game.screens.send({ type, address: parseAddress(query.replace('ID', id)) })
      await settle()
    },
  }
}

/** Every screen but the table: its address, its state, and the address of the screen behind it. */
const OTHER_GAMES = [
  ['daily', { daily: 'open' }, ''],
  ['daily=2026-12-08', { daily: 'open' }, ''],
  ['learn=fork', { learn: 'open' }, ''],
  ['past', { pastGames: 'list' }, ''],
  ['past&board=classic&review=ID&move=2', { pastGames: 'review' }, 'past&board=classic'],
  ['review&board=classic&moves=9,8&first=o', 'pastedReview', ''],
]
const SCREENS = [...OTHER_GAMES, ['review&move=1', 'review', '']]

describe('an address', () => {
  const filter = { board: 'gomoku', opponent: ':Zoë & Bo=1?#', ending: 'tie' }

  test.each([
    { screen: 'table' },
    { screen: 'daily' },
    { screen: 'daily', day: '2027-01-02' },
    { screen: 'pastGames', filter: {} },
    { screen: 'pastGames', filter },
    { screen: 'pastReview', filter, id: 'link.abc.1', move: 0 },
    { screen: 'pastReview', filter: { opponent: 'easy' }, id: 'a&b' },
    { screen: 'review' },
    { screen: 'review', move: 3 },
    { screen: 'pastedReview', round: parsePosition('board=gomoku&moves=h8,i9&first=o'), move: 1 },
  ])('of the screen $screen reads back as it was written (%#)', (address) => {
    expect(parseAddress(formatAddress(address))).toEqual(address)
    expect([trailTo(address)[0], trailTo(address).at(-1)]).toEqual([{ screen: 'table' }, address])
  })

  test.each([
    ['board=classic&moves=5', ''],
    ['utm_source=chat', ''],
    ['daily=2027-01-02).', 'daily=2027-01-02'],
    ['daily=soon', 'daily'],
    ['learn=stop-fork).', 'learn=stop-fork'],
    ['learn=chess', 'learn'],
    ['past&opponent=nobody&ending=late', 'past'],
    ['review&move=-1', 'review'],
  ])('"%s" is read as "%s"', (query, read) => {
    expect(formatAddress(parseAddress(query))).toBe(read)
  })

  test('of a pasted game that breaks the rules names the move', () => {
    expect(worded(() => parseAddress('review&moves=5,5'))).toThrow('Move 2 ("5")')
  })
})

test.each(SCREENS)(
  '%s is a state with that address, and Back leads to the one behind',
  async (query, state, behind) => {
    for (const type of ['GO', 'ARRIVE']) {
      const game = startScreens()
      await game.go(query, type)
      expect([game.screen(), game.address()]).toEqual([state, query])
      game.screens.send({ type: 'BACK' })
      expect([game.screen(), game.address()]).toEqual([behind ? { pastGames: 'list' } : 'table', behind])
      expect([game.child('review'), game.child('daily'), game.moves()]).toEqual([
        undefined,
        undefined,
        [5, 1],
      ])
    }
  },
)

test('arriving at a screen skips the splash', () => {
  const game = startGame({ skip: false })
  game.screens.send({ type: 'ARRIVE', address: parseAddress('review&moves=5') })
  expect(game.state()).toEqual({ playing: 'xTurn' })
})

describe.each([
  ['NEW_GAME', { playing: 'xTurn' }],
  ['END_PLAY', 'goodbye'],
])('%s from the menu', (type, after) => {
  test.each(OTHER_GAMES)('on %s returns to the table, and leaves the round alone', async (query) => {
    const game = startScreens()
    const round = game.round()
    await game.go(query)
    game.screens.send({ type })
    expect([game.screen(), game.address(), game.state()]).toEqual(['table', '', { playing: 'xTurn' }])
    expect(game.round()).toBe(round)
  })

  test.each(['', 'review'])('on "%s", where the round is in view, ends it', async (query) => {
    const game = startScreens()
    await game.go(query)
    game.screens.send({ type })
    expect([game.screen(), game.address(), game.state(), game.moves()]).toEqual(['table', '', after, []])
  })
})

describe('a review', () => {
  test('of the game in progress counts as help, also when its address is opened, and no other does', async () => {
    const game = startScreens()
    for (const [query] of OTHER_GAMES) await game.go(query)
    expect(game.round().assisted).toBe(false)
    await game.go('review')
    expect([game.round().assisted, game.review().getSnapshot().context.round.moves]).toEqual([true, [4, 0]])
  })

  test('of an empty board is refused, and the table comes back', async () => {
    const game = startScreens()
    game.send('NEW_GAME')
    await game.go('review')
    game.clock.increment(100)
    expect([game.screen(), game.address()]).toEqual(['table', ''])
  })

  test('of a past game has its players, and keeps the move on show in the address', async () => {
    const game = startScreens()
    await game.go('past&review=ID&move=2')
    const { round, players, shownMove } = game.review().getSnapshot().context
    expect([round.moves, players, shownMove]).toEqual([[0, 3, 1, 4, 2], game.players(), 2])
    game.review().send({ type: 'SHOW', move: 4 })
    expect(game.address()).toBe('past&review=ID&move=4')
  })

  test('of a game that this browser does not have gives the list', async () => {
    const game = startScreens()
    await game.go('past&review=unknown')
    expect([game.screen(), game.address()]).toEqual([{ pastGames: 'missing' }, 'past'])
  })
})

describe('the list of past games', () => {
  test('keeps its filter in the address, and comes back from a review as it was left', async () => {
    const game = startScreens()
    await game.go('past')
    const list = game.child('pastGames')
    list.send({ type: 'FILTER', filter: { ending: 'X', board: 'classic' } })
    expect(parseAddress(game.address()).filter).toEqual({ ending: 'X', board: 'classic' })
    list.send({ type: 'CHOOSE', place: { id: game.id, scrolled: 80 } })
    await settle()
    expect(game.screen()).toEqual({ pastGames: 'review' })
    await game.go('past&board=classic&ending=X')
    expect(game.child('pastGames')).toBe(list)
    expect(list.getSnapshot().context.place).toEqual({ id: game.id, scrolled: 80 })
  })

  test('takes up the filter of a new address', async () => {
    const game = startScreens()
    for (const query of ['past&ending=tie', 'past', 'past&board=misere&review=ID']) {
      await game.go(query)
      expect(game.child('pastGames').getSnapshot().context.filter).toEqual(parseAddress(query).filter)
    }
  })
})

describe('the daily puzzle', () => {
  test('has its day in the address, unless that is today', async () => {
    const game = startScreens()
    await game.go('daily=2030-01-01')
    const daily = game.child('daily')
    daily.send({ type: 'RECORDS', records: {} })
    expect(game.address()).toBe('daily')
    daily.send({ type: 'CHOOSE_DAY', day: '2026-12-08' })
    expect(game.address()).toBe('daily=2026-12-08')
    daily.send({ type: 'CHOOSE_DAY', day: TODAY })
    expect(game.address()).toBe('daily')
    daily.send({ type: 'TICK', now: moment('2026-12-11T00:01') })
    expect(game.address()).toBe(`daily=${TODAY}`)
  })

  test('gives way to the table if its code cannot be fetched', async () => {
    const game = startScreens({ loadPuzzles: fromPromise(() => Promise.reject(new Error('Offline.'))) })
    await game.go('daily')
    expect([game.screen(), game.address(), game.moves()]).toEqual(['table', '', [5, 1]])
  })
})

describe('Learn', () => {
  test('has its lesson in the address, and stops when it is left', async () => {
    const game = startScreens()
    await game.go('learn')
    const learn = game.child('learn')
    learn.send({ type: 'RECORDS', records: {} })
    expect(game.address()).toBe('learn=finish')
    learn.send({ type: 'CHOOSE_LESSON', lesson: 'volt' })
    expect(game.address()).toBe('learn=volt')
    game.screens.send({ type: 'BACK' })
    expect([learn.getSnapshot().status, game.child('learn')]).toEqual(['stopped', undefined])
  })

  test('gives way to the table if its chart cannot be fetched', async () => {
    const game = startScreens({ loadLearn: fromPromise(() => Promise.reject(new Error('Offline.'))) })
    await game.go('learn')
    expect([game.screen(), game.address(), game.moves()]).toEqual(['table', '', [5, 1]])
  })
})
