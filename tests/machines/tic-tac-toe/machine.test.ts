import { describe, expect, test } from 'vitest'
import { describeFarewell } from '#games/tic-tac-toe/text/describe/game.ts'
import { ticTacToeFormat } from '#machines/tic-tac-toe/format.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { reload, settle, startGame, throughStorage } from './support.ts'

const xTurn = { playing: 'xTurn' }
const oTurn = { playing: 'oTurn' }

test('the splash takes no move and closes after 1.5 s', () => {
  const game = startGame({ skip: false })
  game.play(5)
  game.clock.increment(1499)
  expect(game.state()).toBe('splash')
  game.clock.increment(1)
  expect([game.state(), game.moves()]).toEqual([xTurn, []])
})

test('a taken square is refused and changes nothing', () => {
  const game = startGame()
  game.play(5)
  expect(game.actor.getSnapshot().can({ type: 'PLAY', square: 4 })).toBe(false)
  game.play(5)
  expect([game.state(), game.moves()]).toEqual([oTurn, [5]])
})

test.each([999, 9, -1, 0.5, NaN, '4', undefined])('there is no square %j to play', (square) => {
  const snapshot = startGame().actor.getSnapshot()
  expect([snapshot.can({ type: 'PLAY', square }), snapshot.can({ type: 'PLAY', square: 4 })]).toEqual([
    false,
    true,
  ])
})

test('the computer cannot move for a person', () => {
  expect(startGame().actor.getSnapshot().can({ type: 'PLAY', square: 4, by: 'computer' })).toBe(false)
})

test('a practice round is not recorded, even after a reload, but the next round is', () => {
  const before = startGame()
  before.send('PRACTICE')
  before.play(1)
  const game = reload(before)
  game.play(4, 2, 5, 3)
  expect([game.state(), game.results]).toEqual(['won', []])
  game.send('NEW_GAME')
  game.play(1, 4, 2, 5, 3)
  expect(game.results).toHaveLength(1)
})

test('the computer pauses before it searches', () => {
  const game = startGame()
  game.configure({ opponent: 'hard' })
  game.play(5)
  game.clock.increment(299)
  expect([game.seatO.getSnapshot().value, game.requests]).toEqual(['pausing', []])
  game.clock.increment(200)
  expect(game.seatO.getSnapshot().value).toBe('searching')
})

test.each([
  ['won', 'X', [1, 4, 2, 5, 3]],
  ['won', 'O', [1, 4, 2, 5, 9, 6]],
  ['won', 'X', [1, 2, 3, 4, 5, 6, 8, 7, 9]],
  ['tie', null, [1, 2, 3, 5, 4, 6, 8, 7, 9]],
])('%s (%s) is recorded once and takes no more moves', (state, winner, moves) => {
  const game = startGame()
  game.play(...moves, 7, 8)
  expect([game.state(), game.moves()]).toEqual([state, moves])
  expect(game.results.map(({ data }) => data.winner)).toEqual([winner])

  const resumed = reload(game)
  expect([resumed.state(), resumed.results]).toEqual([state, []])
})

test('the start alternates, but not past a round with no move', () => {
  const game = startGame()
  game.configure({ starts: 'alternate' })
  game.play(5)
  game.send('END_PLAY')
  game.send('NEW_GAME')
  expect(game.state()).toEqual(oTurn)
  game.play(5)
  game.send('NEW_GAME')
  expect(game.state()).toEqual(xTurn)
})

test('the start alternates across a reload, at Goodbye too', () => {
  const before = startGame()
  before.configure({ starts: 'alternate' })
  before.play(5)
  const game = reload(before)
  game.send('NEW_GAME')
  expect(game.state()).toEqual(oTurn)
  game.play(5)
  game.send('END_PLAY')
  expect(reload(game).state()).toEqual(xTurn)
})

test('names and the next starter can change without disturbing the game', () => {
  const game = startGame()
  game.play(5, 1)
  game.configure({ names: ['A', 'B'], starts: 'O' })
  expect([game.state(), game.moves()]).toEqual([xTurn, [5, 1]])
})

test('names from another tab leave the round as it is', () => {
  const game = startGame()
  game.play(5)
  const save = ticTacToeFormat.profile.insert(game.save(), { names: ['A', 'B'] })
  game.match.send({ type: 'PROFILE', save })
  expect([game.settings().names, game.state(), game.moves()]).toEqual([['A', 'B'], oTurn, [5]])
})

describe('while the computer thinks', () => {
  function thinking() {
    const game = startGame()
    game.configure({ opponent: 'hard' })
    game.play(5)
    game.endPause()
    return game
  }

  test('the person cannot move for it, and a rename does not ask it twice', async () => {
    const game = thinking()
    game.play(1)
    game.configure({ names: ['A', ''] })
    game.endPause()
    expect(game.requests).toHaveLength(1)
    game.requests[0].resolve(8)
    await settle()
    expect([game.state(), game.moves()]).toEqual([xTurn, [5, 9]])
  })

  test.each([
    ['NEW_GAME', {}],
    ['END_PLAY', {}],
    ['CONFIGURE', { settings: { opponent: 'friend' } }],
    ['CONFIGURE', { settings: { opponent: 'easy' } }],
    ['CONFIGURE', { settings: { symbol: 'O' } }],
  ])('%s %j drops its late reply', async (type, rest) => {
    const game = thinking()
    if (type === 'CONFIGURE') game.configure(rest.settings)
    else game.send(type)
    game.requests[0].resolve(0)
    await settle()
    expect(game.moves()).toEqual([])
  })

  test.each([
    ['breaks', (game) => game.requests[0].reject(new Error('gone'))],
    ['never answers', (game) => game.clock.increment(15_000)],
    ['names a taken square', (game) => game.requests[0].resolve(4)],
    ['names no square', (game) => game.requests[0].resolve(999)],
  ])('a search that %s fails, and can be retried', async (_, goWrong) => {
    const game = thinking()
    goWrong(game)
    await settle()
    game.clock.increment(100)
    expect([game.state(), game.moves(), game.seatO.getSnapshot().value]).toEqual([oTurn, [5], 'failed'])
    game.seatO.send({ type: 'RETRY' })
    expect(game.requests[1].moves).toEqual([4])
    game.requests[1].resolve(0)
    await settle()
    expect([game.state(), game.moves(), game.seatO.getSnapshot().value]).toEqual([xTurn, [5, 1], 'waiting'])
  })
})

test.each([
  ['an empty board', () => undefined, []],
  ['a game under way', (game) => game.play(5), ['symbol', 'opponent', 'board']],
  ['a finished game', (game) => game.play(1, 4, 2, 5, 3), []],
  ['a link’s position', (game) => game.openPosition('moves=5,1'), ['board']],
  [
    'the computer’s opening move',
    (game) => {
      game.configure({ opponent: 'easy', starts: 'O' })
      game.send('PLAY', { square: 4, by: 'computer' })
      expect(game.moves()).toEqual([5])
    },
    [],
  ],
])('the player is asked before the changes that would lose moves, for %s', (_, prepare, expected) => {
  const changes = { symbol: 'O', opponent: 'hard', board: 'misere', starts: 'alternate', names: ['A', 'B'] }
  const losing = Object.keys(changes).filter((key) => {
    const game = startGame()
    prepare(game)
    game.send('CONFIGURE', { settings: { [key]: changes[key] } })
    return game.isAsking()
  })
  expect(losing).toEqual(expected)
})

test.each([
  ['confirmed', (game) => game.match.send({ type: 'CONFIRM' }), 'misere', []],
  ['declined', (game) => game.match.send({ type: 'CANCEL' }), 'classic', [5]],
  ['chosen back', (game) => game.send('CONFIGURE', { settings: { board: 'classic' } }), 'classic', [5]],
])('a change that would lose moves waits until it is %s', (_, answer, board, moves) => {
  const game = startGame()
  game.play(5)
  game.send('CONFIGURE', { settings: { board: 'misere' } })
  expect([game.isAsking(), game.settings().board, game.moves()]).toEqual([true, 'classic', [5]])
  answer(game)
  expect([game.isAsking(), game.match.getSnapshot().context.question]).toEqual([false, null])
  expect([game.settings().board, game.round().board, game.moves()]).toEqual([board, board, moves])
})

test.each([
  [{ moves: [4, 0] }, true],
  [{ moves: [4, 4] }, false],
  [{ moves: [4], undone: [4] }, false],
  [{ moves: [0, 3, 1, 4, 2, 5] }, false],
])('whether a round with %j can be loaded is %s', (changes, isAllowed) => {
  const round = { ...newRound({ id: 'loaded', board: 'classic' }), ...changes }
  expect(startGame().actor.getSnapshot().can({ type: 'LOAD', round })).toBe(isAllowed)
})

describe('the line under a result', () => {
  const win = (game) => game.play(1, 4, 2, 5, 3)
  const undo = (game) => game.send('UNDO')

  test.each([
    ['Thanks', [win]],
    ['Thanks', [win, undo, (game) => game.send('REDO')]],
    ['only the first ending', [win, undo, (game) => game.play(9, 6)]],
    ['practice', [(game) => game.send('PRACTICE'), win]],
    ['the link’s game was over', [(game) => game.openPosition('moves=1,4,2,5,3')]],
    [
      'the computer joined late',
      [
        (game) => game.openPosition('moves=1,4,2,5'),
        (game) => game.configure({ opponent: 'easy' }),
        (game) => game.play(3),
      ],
    ],
  ])('says "%s", also after a reload', (words, steps) => {
    const game = startGame()
    for (const step of steps) step(game)
    const again = reload(game)
    expect([again.state(), again.results]).toEqual(['won', []])
    expect(describeFarewell(game.round())).toContain(words)
    expect(describeFarewell(again.round())).toContain(words)
  })

  test('does not call a win in an older save uncounted', () => {
    const settings = { board: 'classic', names: ['', ''], symbol: 'X', opponent: 'friend', starts: 'X' }
    const progress = { id: 'a.1', first: 'X', moves: '1,4,2,5,3', undone: '', assisted: false, counts: false }
    const game = startGame({ save: throughStorage({ settings, progress }, 1) })
    expect(describeFarewell(game.round())).toContain('Thanks')
  })
})
