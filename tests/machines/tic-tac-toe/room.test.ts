import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyCommand, findEnding, newRoom } from '#machines/tic-tac-toe/match/live/room.ts'

const waiting = newRoom({ id: 'id', code: 'CODE', board: 'classic', first: 'X', mark: 'X', name: 'Ana' })
const seated = applyCommand(waiting, 'O', { type: 'rename', name: 'Ben' })
const toMove = (room) => ((room.moves.length % 2 === 0) === (room.first === 'X') ? 'X' : 'O')
const play = (start, ...squares) =>
  squares.reduce(
    (room, square) => applyCommand(room, toMove(room), { type: 'move', number: room.turn, square }),
    start,
  )

test('a seat moves only in its own turn and on a free square, and a repeat counts once', () => {
  const move = { type: 'move', number: 1, square: 4 }
  expect(applyCommand(seated, 'O', move)).toBe('illegalMove')
  const moved = applyCommand(seated, 'X', move)
  expect(moved.moves).toEqual([4])
  expect(applyCommand(moved, 'X', move)).toBe(moved)
  expect(applyCommand(moved, 'O', { ...move, number: 2 })).toBe('illegalMove')
  expect(applyCommand(moved, 'O', { type: 'move', number: 3, square: 0 })).toBe('illegalMove')
})

test('a takeback needs the other seat, and goes back to the turn of the one who asked', () => {
  const room = play(seated, 4, 0)
  const { turn } = room
  const asked = applyCommand(room, 'X', { type: 'askTakeback', turn })
  const answer = (mark, isAllowed) => applyCommand(asked, mark, { type: 'answerTakeback', turn, isAllowed })
  expect(answer('X', true)).toBe(asked)
  expect(answer('O', true).moves).toEqual([])
  const declined = answer('O', false)
  expect(applyCommand(declined, 'X', { type: 'askTakeback', turn })).toBe(declined)
  expect(applyCommand(seated, 'X', { type: 'askTakeback', turn: 1 })).toBe('notNow')
})

test('a rematch needs both seats, alternates the starter and keeps the score', () => {
  const rematch = { type: 'rematch', game: 1 }
  expect(applyCommand(seated, 'X', rematch)).toBe('notNow')
  const asked = applyCommand(play(seated, 0, 3, 1, 4, 2), 'X', rematch)
  expect(applyCommand(asked, 'X', rematch)).toBe(asked)
  const second = applyCommand(asked, 'O', rematch)
  expect(second).toMatchObject({ game: 2, first: 'O', moves: [], score: { X: 1, O: 0, ties: 0 } })
  const resigned = applyCommand(second, 'X', { type: 'resign', game: 2 })
  expect([findEnding(resigned), resigned.score]).toEqual(['O', { X: 1, O: 1, ties: 0 }])
  expect(applyCommand(waiting, 'X', { type: 'resign', game: 1 })).toBe('notNow')
})

test('a command that has taken effect never does so again, however late it is repeated', () => {
  const step = fc.tuple(fc.constantFrom('X', 'O'), fc.nat(13), fc.boolean())
  fc.assert(
    fc.property(fc.array(step, { minLength: 60, maxLength: 120 }), (steps) => {
      let room = seated
      const done = []
      for (const [mark, choice, isAllowed] of steps) {
        const { turn, game } = room
        const others = [
          { type: 'askTakeback', turn },
          { type: 'answerTakeback', turn, isAllowed },
          { type: 'rematch', game },
          { type: 'rematch', game },
          { type: 'resign', game },
        ]
        const command = others[choice - 9] ?? { type: 'move', number: turn, square: choice }
        const next = applyCommand(room, mark, command)
        if (typeof next === 'string' || next === room) continue
        room = next
        done.push([mark, command])
        for (const old of done) expect(applyCommand(room, ...old)).toBe(room)
        const { X, O, ties } = room.score
        expect(X + O + ties).toBe(room.game - (findEnding(room) ? 0 : 1))
      }
    }),
    { seed: 1 },
  )
})
