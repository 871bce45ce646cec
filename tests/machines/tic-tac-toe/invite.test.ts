import { expect, test } from 'vitest'
import { fromCallback } from 'xstate'
import { startLinkMatch } from '#machines/tic-tac-toe/match/link/game.ts'
import { newLiveMatch } from '#machines/tic-tac-toe/match/live/place.ts'
import { newRoom } from '#machines/tic-tac-toe/match/live/room.ts'
import { findStanding } from '#machines/tic-tac-toe/match/shared.ts'
import { manualActor, settle, startGame, X_WINS } from './support.ts'

const room = newRoom({ id: 'room', code: 'BCDFGH', board: 'classic', first: 'X', mark: 'X', name: 'Ann' })
const begunRoom = { ...room, names: { X: 'Ann', O: 'Bob' }, moves: [4, 0], turn: 3 }

const BY_LINK = startLinkMatch('classic', 'X', 'salt')
const INVITING = newLiveMatch(room, 'token', 'X')

/** A game whose dialog "Invite a friend" is open, after `prepare` has set the table. */
function openDialog(prepare = () => undefined) {
  const [preparations, hostQuestions, listers] = [[], [], new Set()]
  const listMatches = fromCallback(({ sendBack }) => {
    listers.add(sendBack)
    return () => listers.delete(sendBack)
  })
  const actors = { prepareMatch: manualActor(preparations), askHost: manualActor(hostQuestions), listMatches }
  const game = startGame({ invite: { actors } })
  prepare(game)
  const { invite } = game.match.getSnapshot().children
  invite.send({ type: 'OPEN' })

  return {
    ...game,
    invite,
    preparations,
    hostQuestions,
    listers,
    step: () => invite.getSnapshot().value.open?.step,
    choose: (way) => invite.send({ type: 'CHOOSE', choice: { way, table: game.table() } }),
    async prepared(match) {
      preparations.at(-1).resolve(match)
      await settle()
    },
  }
}

test.each([
  [{ kind: 'link' }, BY_LINK, 'started'],
  [{ kind: 'live' }, INVITING, 'inviting'],
  [{ kind: 'code', code: 'BCDFGH' }, newLiveMatch(room, 'token', null), 'started'],
  [{ kind: 'listed', match: INVITING }, INVITING, 'started'],
])('the way $kind opens its match once that is ready', async (way, match, step) => {
  const game = openDialog()
  game.choose(way)
  expect([game.step(), game.kind(), game.preparations[0].way]).toEqual(['starting', 'here', way])
  await game.prepared(match)
  expect([game.step(), game.table().match]).toEqual([step, match])
})

test.each([
  ['an empty board', () => undefined, 'starting'],
  ['a finished game', (game) => game.play(...X_WINS), 'starting'],
  ['a game under way', (game) => game.play(5), 'asking'],
  [
    'a match by link, which stays in the list',
    (game) => game.openMatch({ ...BY_LINK, moves: [4] }),
    'starting',
  ],
  ['a live game', (game) => game.openMatch(newLiveMatch(begunRoom, 'token', 'X')), 'asking'],
  ['a live match with no move yet', (game) => game.openMatch(INVITING), 'asking'],
  [
    'a live game that is only watched',
    (game) => game.openMatch(newLiveMatch(begunRoom, 'token', null)),
    'asking',
  ],
])('a choice that leaves %s leads to the right step', (_, prepare, step) => {
  const game = openDialog(prepare)
  game.choose({ kind: 'link' })
  expect(game.step()).toBe(step)
})

test('a game under way stays if the player declines, or if the match cannot be made', async () => {
  const game = openDialog(({ play }) => play(5))
  game.choose({ kind: 'live' })
  game.invite.send({ type: 'CANCEL' })
  expect([game.step(), game.preparations]).toEqual([{ choosing: 'afresh' }, []])

  game.choose({ kind: 'live' })
  game.invite.send({ type: 'CONFIRM' })
  game.preparations[0].reject('tooManyRooms')
  await settle()
  expect([game.step(), game.invite.getSnapshot().context.error]).toEqual([
    { choosing: 'again' },
    'tooManyRooms',
  ])
  expect([game.kind(), game.moves()]).toEqual(['here', [5]])
})

test('closing the dialog calls off a match that is being made', async () => {
  const game = openDialog()
  game.choose({ kind: 'live' })
  game.invite.send({ type: 'CLOSE' })
  await game.prepared(INVITING)
  expect([game.invite.getSnapshot().value, game.kind()]).toEqual(['closed', 'here'])
})

test('an invitation that nobody has taken up is shown again, and no second room is made', () => {
  const game = openDialog(({ openMatch }) => openMatch(INVITING))
  game.choose({ kind: 'live' })
  expect([game.step(), game.preparations, findStanding(INVITING)]).toEqual(['inviting', [], 'invited'])
  game.invite.send({ type: 'CLOSE' })
  game.invite.send({ type: 'SHOW_INVITATION' })
  expect(game.step()).toBe('inviting')
})

test('the matches are followed while the dialog is open, and the host is asked each time that it opens', async () => {
  const { invite, listers, hostQuestions } = openDialog()
  const [matches, rooms] = [[{ match: BY_LINK, at: 1 }], { hasRooms: true, isLoopbackOnly: false }]
  for (const report of listers) report({ type: 'LISTED', matches })
  hostQuestions[0].resolve(rooms)
  await settle()
  invite.send({ type: 'CLOSE' })
  expect(listers.size).toBe(0)
  invite.send({ type: 'OPEN' })
  expect(invite.getSnapshot().context).toMatchObject({ matches, rooms })
  expect([listers.size, hostQuestions.length]).toEqual([1, 2])
})
