import { expect, test } from 'vitest'
import { startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { newLiveMatch, withRoom } from '#machines/tic-tac-toe/match/live/place.ts'
import { newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { findStanding } from '#machines/tic-tac-toe/match/shared.ts'

const empty = newRoom({ id: 'room', code: 'BCDFGH', board: 'classic', first: 'X', mark: 'X', name: 'Ann' })
const room = { ...empty, names: { X: 'Ann', O: 'Bob' }, moves: [0, 3, 1, 4], turn: 5 }
const live = newLiveMatch(room, 'token', 'X')

test('a live match whose winning move has not reached the room is still under way', () => {
  expect(findStanding({ ...live, unconfirmed: [{ type: 'move', number: 5, square: 2 }] })).toBe('unsent')
})

test('a deleted room is not under way, unless the server has it again', () => {
  const gone = { ...live, isGone: true }
  expect([findStanding(gone), findStanding(withRoom(gone, room))]).toEqual([undefined, 'yourTurn'])
})

test('a match by link is under way once it has a move or a name', () => {
  const match = startLinkMatch('classic', 'X', 'salt')
  expect([match, { ...match, friendName: 'Bob' }, { ...match, moves: [4] }].map(findStanding)).toEqual([
    undefined,
    'yourTurn',
    'unsent',
  ])
})
