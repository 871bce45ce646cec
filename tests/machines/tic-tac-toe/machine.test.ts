import { describe, expect, test } from 'vitest'
import { toSave } from '#machines/tic-tac-toe/format.ts'
import { settle, startGame } from './support.ts'

const xTurn = { playing: { xTurn: 'person' } }
const oTurn = { playing: { oTurn: 'person' } }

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
  const refused = []
  game.actor.on('refused', ({ square }) => refused.push(square))
  game.play(5, 5)
  expect([game.state(), game.moves(), refused]).toEqual([oTurn, [5], [4]])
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

  const resumed = startGame({ save: toSave(game.context()), salt: 'other' })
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

test('names and the next starter can change without disturbing the game', () => {
  const game = startGame()
  game.play(5, 1)
  game.configure({ names: ['A', 'B'], starts: 'O' })
  expect([game.state(), game.moves()]).toEqual([xTurn, [5, 1]])
})

describe('while the computer thinks', () => {
  function thinking() {
    const game = startGame()
    game.configure({ opponent: 'hard' })
    game.play(5)
    return game
  }

  test('the person cannot move for it, and a rename does not ask it twice', async () => {
    const game = thinking()
    game.play(1)
    game.configure({ names: ['A', ''] })
    expect(game.questions).toHaveLength(1)
    game.questions[0].resolve(8)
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
    game.send(type, rest)
    game.questions[0].resolve(0)
    await settle()
    expect(game.moves()).toEqual([])
  })

  test('a failure stalls the game until it is retried', async () => {
    const game = thinking()
    game.questions[0].reject(new Error('gone'))
    await settle()
    expect(game.state()).toEqual({ playing: { oTurn: 'stalled' } })
    game.send('RETRY')
    expect(game.questions[1].moves).toEqual([4])
  })
})
