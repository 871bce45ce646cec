import { describe, expect, test } from 'vitest'
import { findStanding } from '#machines/tic-tac-toe/match/shared.ts'
import { throughStorage, X_WINS } from '../support.ts'
import { createWorld, recordedBy, tokenOf } from './world.ts'

const isIn = (device, region) =>
  device.live().matches({ open: { reachable: { online: { connected: region } } } })
const can = (device, type, rest = {}) => device.live().can({ type, ...rest })

/** Ann and Bob in their seats, after these moves. */
function seated(...moves) {
  const world = createWorld()
  const [ann, bob] = ['Ann', 'Bob'].map((name) => world.openDevice(name))
  world.pass(100)
  for (const [ply, square] of moves.entries()) {
    ;[ann, bob][ply % 2].play(square)
    world.pass(100)
  }
  return { world, ann, bob }
}

const ANN_WINS = { winner: 'X', X: { name: 'Ann' }, O: { name: 'Bob' } }

describe('a move that is held up', () => {
  test('is late after three seconds, however often it is sent again, until the room shows it', () => {
    const { world, ann, bob } = seated()
    world.refuse = ({ type }) => (type === 'move' ? 'unavailable' : undefined)
    ann.play(5)
    world.pass(2999)
    expect(ann.live().hasTag('late')).toBe(false)
    world.pass(1)
    expect(ann.live().hasTag('late')).toBe(true)
    world.refuse = () => undefined
    world.pass(1100)
    expect([ann.live().hasTag('late'), bob.moves()]).toEqual([false, [5]])
  })

  test('is shown to the friend while the server repeats its warning, or until it arrives', () => {
    const { world, ann, bob } = seated()
    const isDelayedAfter = (ms) => (world.pass(ms), bob.live().hasTag('delayed'))
    const warn = () => world.broadcast({ type: 'delayed' })
    warn()
    expect(isDelayedAfter(5000)).toBe(true)
    warn()
    expect([isDelayedAfter(9000), isDelayedAfter(2000)]).toEqual([true, false])
    warn()
    world.openDevice('Cat')
    expect(isDelayedAfter(100)).toBe(true)
    ann.play(5)
    expect(isDelayedAfter(100)).toBe(false)
  })
})

describe('seats', () => {
  test('the host may move before the friend arrives, but not resign or ask for a takeback', () => {
    const world = createWorld()
    const ann = world.openDevice('Ann')
    world.pass(100)
    ann.play(5)
    world.pass(100)
    expect(isIn(ann, { friend: 'absent' })).toBe(true)
    expect([can(ann, 'RESIGN'), can(ann, 'ASK_TAKEBACK')]).toEqual([false, false])
    const bob = world.openDevice('Bob')
    world.pass(100)
    expect([bob.moves(), bob.table().match.mark]).toEqual([[5], 'O'])
    expect(isIn(ann, { friend: 'present' })).toBe(true)
    bob.actor.stop()
    world.pass(100)
    expect(isIn(ann, { friend: 'away' })).toBe(true)
  })

  test('nobody can move for the friend, undo or have a hint', () => {
    const { ann } = seated(5)
    const events = [
      { type: 'PLAY', square: 0 },
      { type: 'PLAY', square: 0, by: 'computer' },
      { type: 'UNDO' },
      { type: 'HINT' },
    ]
    expect(events.filter((event) => ann.game().can(event))).toEqual([])
  })

  test('a watcher follows the game, can do nothing, and records nothing', () => {
    const { world, ann } = seated(1, 4, 2, 5)
    const cat = world.openDevice('Cat')
    world.pass(100)
    expect(isIn(cat, { friend: 'watching' })).toBe(true)
    expect([cat.game().can({ type: 'PLAY', square: 2 }), can(cat, 'RESIGN'), can(cat, 'REACT')]).toEqual([
      false,
      false,
      false,
    ])
    ann.play(3)
    world.pass(100)
    expect([cat.game().value, cat.allResults(), ann.live().context.watchers]).toEqual(['won', [], 1])
  })

  test('a second tab has the same seat, and the move that arrives second is taken off its board', () => {
    const { world, ann } = seated()
    const tab = world.openDevice('Ann')
    world.pass(100)
    ann.play(1)
    tab.play(9)
    expect(tab.moves()).toEqual([9])
    world.pass(100)
    expect([ann.moves(), tab.moves()]).toEqual([[1], [1]])
  })

  test('a new name reaches the friend, also across a reload', () => {
    const { world, ann, bob } = seated(5)
    ann.send('CONFIGURE', { settings: { names: ['Anna', ''] } })
    world.pass(1100)
    expect(bob.players().X.name).toBe('Anna')
    ann.send('CONFIGURE', { settings: { names: ['Annie', ''] } })
    ann.reload()
    world.pass(100)
    expect(bob.players().X.name).toBe('Annie')
  })

  test('a seat that is open under two names settles on the one that was given last', () => {
    const { world, ann, bob } = seated(5)
    const elsewhere = world.openDevice('Ann')
    for (const [device, name] of [
      [elsewhere, 'Anna'],
      [ann, 'Annie'],
    ]) {
      device.configure({ names: [name, ''] })
      world.pass(1100)
      const { revision } = world.room
      for (const each of [ann, elsewhere]) {
        each.configure({ starts: 'O' })
        each.cut()
      }
      world.pass(60_000)
      expect([bob.players().X.name, world.room.revision]).toEqual([name, revision])
    }
  })

  test.each(['NEW_GAME', 'END_PLAY'])('%s from the menu asks a player or a watcher first', (type) => {
    const { world, ann, bob } = seated(5)
    const watcher = world.openDevice('Cat')
    world.pass(100)
    watcher.screens.send({ type })
    expect(watcher.table().match.mark).toBeNull()
    watcher.match.send({ type: 'LEAVE' })
    expect(watcher.table().match).toBeUndefined()

    ann.screens.send({ type })
    expect(ann.match.getSnapshot().matches({ kind: { live: 'asking' } })).toBe(true)
    ann.match.send({ type: 'STAY' })
    bob.play(1)
    world.pass(100)
    expect(ann.moves()).toEqual([5, 1])

    ann.screens.send({ type })
    ann.match.send({ type: 'LEAVE' })
    expect([ann.table().match, ann.game().matches('goodbye')]).toEqual([undefined, type === 'END_PLAY'])
    ann.screens.send({ type: 'NEW_GAME' })
    expect([ann.kind(), ann.game().matches('playing')]).toEqual(['here', true])
  })

  test('a player whose room has gone leaves unasked', () => {
    const { world, ann } = seated(5)
    world.broadcast({ type: 'refused', code: 'noSuchRoom', of: 'join' })
    world.pass(100)
    ann.screens.send({ type: 'NEW_GAME' })
    expect(ann.kind()).toBe('here')
  })

  test.each([
    ['a new game', (game) => game.send('NEW_GAME')],
    ['the end of play', (game) => game.send('END_PLAY')],
    ['another board', (game) => game.configure({ board: 'gomoku' })],
    ['the computer', (game) => game.configure({ opponent: 'easy' })],
    ['a friend at this device', (game) => game.configure({ opponent: 'friend' })],
    ['a position', (game) => game.openPosition('moves=1')],
  ])('%s leaves the match and closes its socket', (_, leave) => {
    const { world, ann, bob } = seated(5)
    leave(ann)
    world.pass(60_000)
    expect([ann.table().match, ann.round().seats.O === 'friend', ann.sockets]).toEqual([undefined, false, 1])
    expect(isIn(bob, { friend: 'away' })).toBe(true)
  })

  test('choosing who starts later games does not leave the match', () => {
    const { ann } = seated()
    ann.send('CONFIGURE', { settings: { starts: 'O' } })
    expect([ann.isAsking(), ann.table().match.mark]).toEqual([false, 'X'])
  })
})

describe('results', () => {
  test('a winning move shows at once, survives a reload, and is recorded only when the room has it', () => {
    const { world, ann, bob } = seated(1, 4, 2, 5)
    ann.isOnline = false
    ann.play(3)
    expect(ann.game().value).toBe('won')
    ann.reload()
    world.pass(5000)
    expect([ann.game().value, ann.allResults(), can(ann, 'REMATCH')]).toEqual(['won', [], false])
    ann.isOnline = true
    world.pass(7000)
    for (const device of [ann, bob]) {
      device.reload()
      world.pass(2000)
      expect(device.allResults()).toMatchObject([{ data: ANN_WINS }])
    }
  })

  test('a device that was away records the game on its return', () => {
    const { world, ann, bob } = seated(5)
    const save = ann.save()
    ann.actor.stop()
    bob.sendToMatch('RESIGN')
    world.pass(100)
    ann.reload(save)
    world.pass(100)
    expect(ann.allResults()).toMatchObject([
      { id: bob.allResults()[0].id, data: { ...ANN_WINS, resigned: 'O' } },
    ])
  })

  test('a winning move that a resignation overtakes is not what is recorded', () => {
    const { world, ann, bob } = seated(1, 4, 2, 5)
    bob.sendToMatch('RESIGN')
    ann.play(3)
    world.pass(100)
    expect(ann.moves()).toEqual([1, 4, 2, 5])
    expect(recordedBy(ann)).toEqual(recordedBy(bob))
    expect(ann.allResults()).toMatchObject([{ data: { resigned: 'O' } }])
  })

  test('a request for a rematch leaves a review open, and the rematch is begun by the other player', () => {
    const { world, ann, bob } = seated(1, 4, 2, 5, 3)
    ann.send('REVIEW')
    const review = ann.review()
    bob.sendToMatch('REMATCH')
    expect(can(bob, 'REMATCH')).toBe(false)
    world.pass(100)
    expect([review.getSnapshot().status, findStanding(ann.table().match)]).toEqual(['active', 'challenged'])
    ann.sendToMatch('REMATCH')
    world.pass(100)
    for (const device of [ann, bob])
      expect([device.game().value, device.moves()]).toEqual([{ playing: 'oTurn' }, []])
  })

  test('an ending and a request for a rematch stay while the friend is away, and across a reload', () => {
    const { world, ann, bob } = seated(5)
    bob.sendToMatch('RESIGN')
    world.pass(100)
    bob.sendToMatch('REMATCH')
    world.pass(100)
    bob.actor.stop()
    ann.reload()
    world.pass(100)
    expect(isIn(ann, { friend: 'away' })).toBe(true)
    expect([ann.state(), ann.moves(), ann.round().resigned]).toEqual(['won', [5], 'O'])
    expect(findStanding(ann.table().match)).toBe('challenged')
  })

  test('a watcher keeps the last game when the players go on to the next, and can review it', () => {
    const { world, ann, bob } = seated(...X_WINS)
    const cat = world.openDevice('Cat')
    world.pass(100)
    expect(cat.live().context.lastGame).toBeNull()
    for (const device of [ann, bob]) device.sendToMatch('REMATCH')
    world.pass(100)
    bob.play(9)
    world.pass(100)
    const { lastGame } = cat.live().context
    expect([cat.moves(), lastGame.moves, cat.score().X]).toEqual([[9], [0, 3, 1, 4, 2], 1])
    cat.screens.send({ type: 'GO', address: { screen: 'pastedReview', round: lastGame } })
    expect(cat.review().getSnapshot().context.round).toBe(lastGame)
  })

  test('a game cannot be reviewed before it is over', () => {
    expect(seated(5, 1).ann.game().can({ type: 'REVIEW' })).toBe(false)
  })

  test('a takeback needs the friend’s consent', () => {
    const { world, ann, bob } = seated(5, 1)
    expect(can(bob, 'ANSWER_TAKEBACK', { isAllowed: true })).toBe(false)
    ann.sendToMatch('ASK_TAKEBACK')
    world.pass(100)
    expect([can(ann, 'ANSWER_TAKEBACK', { isAllowed: true }), ann.moves()]).toEqual([false, [5, 1]])
    bob.sendToMatch('ANSWER_TAKEBACK', { isAllowed: true })
    world.pass(100)
    expect([ann.moves(), bob.moves()]).toEqual([[], []])
  })
})

describe('the line', () => {
  test('a socket that dies silently is given up within ten seconds, and waking reconnects at once', () => {
    const { world, ann } = seated()
    ann.isOnline = false
    world.pass(10_000)
    expect(ann.live().context.failures).toBeGreaterThan(0)
    world.pass(60_000)
    expect(ann.sockets).toBeLessThan(25)
    ann.isOnline = true
    ann.sendToMatch('WAKE')
    world.pass(50)
    expect(isIn(ann, { friend: 'present' })).toBe(true)
  })

  test('a change that was missed is noticed from the answer to a ping', () => {
    const { world, ann, bob } = seated()
    bob.isOnline = false
    ann.play(5)
    world.pass(100)
    bob.isOnline = true
    bob.sendToMatch('WAKE')
    world.pass(100)
    expect([bob.moves(), bob.sockets]).toEqual([[5], 1])
  })

  test.each(['unavailable', 'tooFast'])('a move refused as %s is sent again', (code) => {
    const { world, ann, bob } = seated()
    world.refuse = ({ type }) => type === 'move' && code
    ann.play(5)
    world.pass(3000)
    expect([ann.moves(), bob.moves(), ann.live().context.refusal]).toEqual([[5], [], code])
    world.refuse = () => undefined
    world.pass(1100)
    expect([bob.moves(), ann.live().context.refusal]).toEqual([[5], null])
  })

  test('a move or a name that is refused for good is given up', () => {
    const { world, ann } = seated()
    world.refuse = () => 'illegalMove'
    ann.play(5)
    ann.send('CONFIGURE', { settings: { names: ['Anna', ''] } })
    world.pass(1100)
    expect(ann.moves()).toEqual([])
    expect(isIn(ann, { delivery: 'confirmed' })).toBe(true)
  })

  test.each(['noSuchRoom', 'tooManyWatchers'])('%s ends the connection until the player retries', (code) => {
    const { world, ann } = seated(5, 1)
    world.refuse = ({ name }) => name === 'Ann' && code
    ann.cut()
    ann.play(2)
    world.pass(60_000)
    expect([ann.live().value, ann.live().context.refusal, ann.sockets]).toEqual([{ open: 'gone' }, code, 2])
    ann.play(3)
    expect([ann.moves(), can(ann, 'RESIGN')]).toEqual([[5, 1], false])
    world.refuse = () => undefined
    ann.sendToMatch('RETRY')
    world.pass(100)
    expect(isIn(ann, { friend: 'present' })).toBe(true)
  })

  test('a save of format 1 whose memory of the room is damaged still gets its seat back', () => {
    const { world, ann } = seated(5, 1)
    const { id } = world.room
    const memory = { room: { ...world.room, moves: 'none' }, unconfirmed: [] }
    const names = { X: 'Ann', O: 'Bob' }
    const match = { kind: 'live', id, game: 1, mark: 'X', token: tokenOf('Ann'), names, memory }
    const progress = {
      id: `live.${id}.1`,
      first: 'X',
      moves: '5,1',
      undone: '',
      assisted: false,
      counts: false,
      match,
    }
    ann.reload(throughStorage({ settings: ann.settings(), progress }, 1))
    expect(ann.moves()).toEqual([5, 1])
    world.pass(100)
    expect(ann.table().match).toMatchObject({ room: world.room, mark: 'X' })
  })

  test('each seat’s reaction is cleared in its own time', () => {
    const { world, ann, bob } = seated()
    const shown = () => bob.live().context.reactions
    ann.sendToMatch('REACT', { reaction: 'hello' })
    world.pass(3000)
    bob.sendToMatch('REACT', { reaction: 'wow' })
    expect(shown()).toEqual({ X: 'hello', O: 'wow' })
    world.pass(2000)
    expect(shown()).toEqual({ X: null, O: 'wow' })
    world.pass(3000)
    expect(shown()).toEqual({ X: null, O: null })
  })
})
