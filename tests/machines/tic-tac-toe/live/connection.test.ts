import { describe, expect, test } from 'vitest'
import { parseLink } from '#machines/tic-tac-toe/position.ts'
import { createWorld } from './world.ts'

const isIn = (device, region) => device.connection().matches({ online: { connected: region } })
const can = (device, type, rest = {}) => device.connection().can({ type, ...rest })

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
    expect([bob.moves(), bob.round().match.mark]).toEqual([[5], 'O'])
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
    expect([cat.game().value, cat.results, ann.connection().context.watchers]).toEqual(['won', [], 1])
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
    expect(bob.round().match.names.X).toBe('Anna')
    ann.send('CONFIGURE', { settings: { names: ['Annie', ''] } })
    ann.reload()
    world.pass(100)
    expect(bob.round().match.names.X).toBe('Annie')
  })

  test.each([
    ['NEW_GAME', {}],
    ['END_PLAY', {}],
    ['CONFIGURE', { settings: { board: 'gomoku' } }],
    ['CONFIGURE', { settings: { opponent: 'easy' } }],
    ['LINK', { game: parseLink('moves=1', seated().ann.game().context) }],
  ])('%s %# leaves the match and stops the connection', (type, rest) => {
    const { world, ann, bob } = seated(5)
    ann.send(type, rest)
    world.pass(100)
    expect([ann.connection(), ann.round().match]).toEqual([undefined, undefined])
    expect(isIn(bob, { friend: 'away' })).toBe(true)
  })

  test('choosing who starts later games does not leave the match', () => {
    const { ann } = seated()
    ann.send('CONFIGURE', { settings: { starts: 'O' } })
    expect(ann.round().match.mark).toBe('X')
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
    expect([ann.game().value, ann.results, can(ann, 'REMATCH')]).toEqual(['won', [], false])
    ann.isOnline = true
    world.pass(7000)
    for (const device of [ann, bob]) {
      device.reload()
      world.pass(2000)
      expect(device.results).toMatchObject([{ data: ANN_WINS }])
    }
  })

  test('a device that was away records the game on its return', () => {
    const { world, ann, bob } = seated(5)
    ann.actor.stop()
    bob.tell('RESIGN')
    world.pass(100)
    ann.reload()
    world.pass(100)
    expect(ann.results).toMatchObject([{ id: bob.results[0].id, data: { ...ANN_WINS, resigned: 'O' } }])
  })

  test('a winning move that a resignation overtakes is not what is recorded', () => {
    const { world, ann, bob } = seated(1, 4, 2, 5)
    bob.tell('RESIGN')
    ann.play(3)
    world.pass(100)
    expect(ann.moves()).toEqual([1, 4, 2, 5])
    expect(ann.results).toEqual(bob.results)
    expect(ann.results).toMatchObject([{ data: { resigned: 'O' } }])
  })

  test('a request for a rematch leaves a review open, and the rematch is begun by the other player', () => {
    const { world, ann, bob } = seated(1, 4, 2, 5, 3)
    ann.send('REVIEW')
    const reviewing = ann.game().children.coach.getSnapshot().value
    bob.tell('REMATCH')
    expect(can(bob, 'REMATCH')).toBe(false)
    world.pass(100)
    expect(ann.game().children.coach.getSnapshot().value).toEqual(reviewing)
    ann.tell('REMATCH')
    world.pass(100)
    for (const device of [ann, bob])
      expect([device.game().value, device.moves()]).toEqual([{ playing: 'oTurn' }, []])
  })

  test('a takeback needs the friend’s consent', () => {
    const { world, ann, bob } = seated(5, 1)
    expect(can(bob, 'ANSWER_TAKEBACK', { isAllowed: true })).toBe(false)
    ann.tell('ASK_TAKEBACK')
    world.pass(100)
    expect([can(ann, 'ANSWER_TAKEBACK', { isAllowed: true }), ann.moves()]).toEqual([false, [5, 1]])
    bob.tell('ANSWER_TAKEBACK', { isAllowed: true })
    world.pass(100)
    expect([ann.moves(), bob.moves()]).toEqual([[], []])
  })
})

describe('the line', () => {
  test('a socket that dies silently is given up within ten seconds, and waking reconnects at once', () => {
    const { world, ann } = seated()
    ann.isOnline = false
    world.pass(10_000)
    expect(ann.connection().context.failures).toBeGreaterThan(0)
    world.pass(60_000)
    expect(ann.sockets).toBeLessThan(25)
    ann.isOnline = true
    ann.tell('WAKE')
    world.pass(50)
    expect(isIn(ann, { friend: 'present' })).toBe(true)
  })

  test('a change that was missed is noticed from the answer to a ping', () => {
    const { world, ann, bob } = seated()
    bob.isOnline = false
    ann.play(5)
    world.pass(100)
    bob.isOnline = true
    bob.tell('WAKE')
    world.pass(100)
    expect([bob.moves(), bob.sockets]).toEqual([[5], 1])
  })

  test.each(['unavailable', 'tooFast'])('a move refused as %s is sent again', (code) => {
    const { world, ann, bob } = seated()
    world.refuse = ({ type }) => type === 'move' && code
    ann.play(5)
    world.pass(3000)
    expect([ann.moves(), bob.moves(), ann.connection().context.refusal]).toEqual([[5], [], code])
    world.refuse = () => undefined
    world.pass(1100)
    expect([bob.moves(), ann.connection().context.refusal]).toEqual([[5], null])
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
    expect([ann.connection().value, ann.connection().context.refusal, ann.sockets]).toEqual(['gone', code, 2])
    ann.play(3)
    expect([ann.moves(), can(ann, 'RESIGN')]).toEqual([[5, 1], false])
    world.refuse = () => undefined
    ann.tell('RETRY')
    world.pass(100)
    expect(isIn(ann, { friend: 'present' })).toBe(true)
  })

  test('a save whose memory of the room is damaged still gets its seat back', () => {
    const { world, ann } = seated(5, 1)
    ann.reload((save) => {
      save.progress.match.memory.room.moves = 'none'
      return save
    })
    world.pass(100)
    expect([ann.connection().context.room, ann.round().match.mark]).toEqual([world.room, 'X'])
  })

  test('each seat’s reaction is cleared in its own time', () => {
    const { world, ann, bob } = seated()
    const shown = () => bob.connection().context.reactions
    ann.tell('REACT', { reaction: 'hello' })
    world.pass(3000)
    bob.tell('REACT', { reaction: 'wow' })
    expect(shown()).toEqual({ X: 'hello', O: 'wow' })
    world.pass(2000)
    expect(shown()).toEqual({ X: null, O: 'wow' })
    world.pass(3000)
    expect(shown()).toEqual({ X: null, O: null })
  })
})
