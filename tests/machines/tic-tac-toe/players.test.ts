import { describe, expect, test } from 'vitest'
import { seatName } from '#games/tic-tac-toe/text/describe/table.ts'
import { identify, isRenaming, newcomerId, withPerson } from '#machines/tic-tac-toe/match/here/people.ts'
import { exchange, linkDevice } from './devices.ts'
import { createWorld } from './live/world.ts'
import { reload, startGame, X_WINS } from './support.ts'

/** Each player's wins by the name on their seat. */
const scoreboard = (game) =>
  Object.fromEntries(
    ['X', 'O'].map((mark) => [seatName(game.players(), mark, 'classic'), game.score()[mark]]),
  )

function winAsX(game, times = 1) {
  for (let count = 0; count < times; count++) {
    game.play(...X_WINS)
    game.send('NEW_GAME')
  }
}

/** The computer is O, and lets X have the top row. */
function beatComputer(game) {
  for (const [ply, square] of X_WINS.entries())
    game.send('PLAY', { square: square - 1, by: ply % 2 === 0 ? 'person' : 'computer' })
  game.send('NEW_GAME')
}

/** Types a name a letter at a time, as the dialog takes it. */
function typeName(game, place, name) {
  const before = game.settings()
  for (let length = 0; length <= name.length; length++) {
    const typed = name.slice(0, length)
    const id = identify(before, place, typed, game.history.summary.people)
    game.configure(withPerson(game.settings(), place, typed, id))
  }
}

const seatNewcomer = (game, place, name) =>
  game.configure(withPerson(game.settings(), place, name, newcomerId(name, game.history.summary.people)))

function annLeadsBo() {
  const game = startGame()
  typeName(game, 0, 'Ann')
  typeName(game, 1, 'Bo')
  winAsX(game, 2)
  return game
}

describe('a score belongs to the two players of one match', () => {
  test('Player 1 keeps two wins as X after choosing O, and the results name them', () => {
    const game = startGame()
    winAsX(game, 2)
    game.configure({ symbol: 'O' })
    expect([game.score(), scoreboard(game)]).toEqual([
      { X: 0, O: 2, ties: 0 },
      { 'Player 1': 2, 'Player 2': 0 },
    ])
    winAsX(game)
    const winners = game.results.map(({ data }) => seatName(data, data.winner, data.board))
    expect(winners).toEqual(['Player 1', 'Player 1', 'Player 2'])
    expect(scoreboard(reload(game))).toEqual({ 'Player 1': 2, 'Player 2': 1 })
  })

  test.each([
    ['', ''],
    ['Ann', 'Ben'],
  ])('an earlier game between "%s" and "%s" here is no part of a match by link', (own, other) => {
    const [ann, ben] = [linkDevice(own, { names: [own, other] }), linkDevice('Ben')]
    winAsX(ann)
    ann.invite(other)
    const links = exchange(ann, ben, [1, 4])
    expect([ann.score(), ben.score()]).toEqual(Array(2).fill({ X: 0, O: 0, ties: 0 }))

    ann.open(links.at(-1))
    ben.open(exchange(ann, ben, [2, 5, 3]).at(-1))
    expect([ann.score(), ben.score()]).toEqual(Array(2).fill({ X: 1, O: 0, ties: 0 }))
    ann.send('NEW_GAME')
    expect([ann.kind(), ann.score().X]).toEqual(['here', 1])
  })

  test('with two matches by link, each friend has their own name and their own wins', () => {
    const [ann, ben, cy] = ['Ann', 'Ben', 'Cy'].map((name) => linkDevice(name))
    ann.invite('Ben')
    const bensWin = exchange(ann, ben, [1, 4, 2, 5, 9, 6]).at(-1)
    ann.invite('Cy')
    const cysMove = exchange(ann, cy, [1, 4]).at(-1)

    ann.open(bensWin)
    expect([scoreboard(ann), ann.winners()]).toEqual([{ Ann: 0, Ben: 1 }, ['Ben']])
    ann.open(cysMove)
    expect([scoreboard(ann), ann.settings().names]).toEqual([{ Ann: 0, Cy: 0 }, ['Ann', '']])
  })

  test('after a live 2-0, Goodbye has that score against that friend', () => {
    const world = createWorld()
    const [ann, bob] = ['Ann', 'Bob'].map((name) => world.openDevice(name))
    for (const [device, type] of [
      [bob, 'RESIGN'],
      [bob, 'REMATCH'],
      [ann, 'REMATCH'],
      [bob, 'RESIGN'],
    ]) {
      world.pass(100)
      device.sendToMatch(type)
    }
    world.pass(100)
    ann.send('END_PLAY')
    expect([ann.state(), scoreboard(ann)]).toEqual(['goodbye', { Ann: 2, Bob: 0 }])
    ann.send('NEW_GAME')
    expect([ann.kind(), scoreboard(ann)]).toEqual(['here', { Ann: 0, 'Player 2': 0 }])
  })

  test('each board has its own', () => {
    const game = annLeadsBo()
    game.configure({ board: 'misere' })
    expect(scoreboard(game)).toEqual({ Ann: 0, Bo: 0 })
    game.configure({ board: 'classic' })
    expect(scoreboard(game)).toEqual({ Ann: 2, Bo: 0 })
  })

  test('another tab follows it', () => {
    const game = startGame()
    const tab = startGame({ salt: 'tab', history: game.history })
    winAsX(game)
    winAsX(tab)
    expect([game.score().X, tab.score().X]).toEqual([2, 2])
  })
})

describe('a name', () => {
  test('that is changed keeps the player’s score, also after a reload', () => {
    const game = annLeadsBo()
    expect(isRenaming(game.settings(), 0, 'Anna', game.history.summary.people)).toBe(true)
    typeName(game, 0, 'Anna')
    expect(scoreboard(game)).toEqual({ Anna: 2, Bo: 0 })
    winAsX(game)
    expect(new Set(game.results.map(({ data }) => data.X.id)).size).toBe(1)
    expect(scoreboard(reload(game))).toEqual({ Anna: 3, Bo: 0 })
  })

  test('that is given to a player who had none keeps their score', () => {
    const game = startGame()
    winAsX(game)
    typeName(game, 0, 'Ann')
    typeName(game, 1, 'Bo')
    expect(scoreboard(game)).toEqual({ Ann: 1, Bo: 0 })
  })

  test('of someone new starts at 0-0, and a known one brings that person’s score back', () => {
    const game = annLeadsBo()
    seatNewcomer(game, 1, 'Cy')
    expect(scoreboard(game)).toEqual({ Ann: 0, Cy: 0 })
    winAsX(game)
    expect(isRenaming(game.settings(), 1, 'Bo', game.history.summary.people)).toBe(false)
    typeName(game, 1, 'Bo')
    expect(scoreboard(game)).toEqual({ Ann: 2, Bo: 0 })
    typeName(game, 1, 'Cy')
    expect(scoreboard(game)).toEqual({ Ann: 1, Cy: 0 })
  })

  test('brings its person’s score to the other place', () => {
    const game = annLeadsBo()
    typeName(game, 0, 'Bo')
    typeName(game, 1, 'Ann')
    expect([game.players().O.name, scoreboard(game)]).toEqual(['Ann', { Ann: 2, Bo: 0 }])
  })

  test('of someone new is not taken for the person who once had it', () => {
    const game = annLeadsBo()
    typeName(game, 1, 'Bob')
    seatNewcomer(game, 1, 'Bo')
    expect(scoreboard(game)).toEqual({ Ann: 0, Bo: 0 })
  })

  test('that both players have keeps their scores apart, whichever marks they hold', () => {
    const game = startGame()
    game.configure({ names: ['Sam', 'Sam'] })
    winAsX(game)
    game.configure({ symbol: 'O' })
    expect(scoreboard(game)).toEqual({ 'Sam (X)': 0, 'Sam (O)': 1 })
  })

  test('that is typed for one player never changes who the other is', () => {
    const twins = startGame()
    twins.configure({ names: ['Sam', 'Sam'] })
    winAsX(twins)
    typeName(twins, 1, 'Sammy')
    expect(scoreboard(twins)).toEqual({ Sam: 1, Sammy: 0 })

    const game = annLeadsBo()
    typeName(game, 0, 'Bobby')
    typeName(game, 1, 'Bobby Two')
    expect(scoreboard(game)).toEqual({ Bobby: 2, 'Bobby Two': 0 })
  })

  test('keeps apart the games against the computer of two people who began with none', () => {
    const game = startGame()
    winAsX(game)
    typeName(game, 0, 'Ann')
    typeName(game, 1, 'Bo')
    winAsX(game)
    game.configure({ opponent: 'easy' })
    beatComputer(game)
    expect(scoreboard(game)).toEqual({ Ann: 1, Pip: 0 })
    typeName(game, 0, 'Bo')
    expect(scoreboard(game)).toEqual({ Bo: 0, Pip: 0 })
  })
})

test('a computer that fills the empty seat answers the first move, and that game counts', () => {
  const game = startGame()
  game.play(5)
  game.send('CONFIGURE', { settings: { opponent: 'easy' }, fillsSeat: true })
  expect(game.round()).toMatchObject({ moves: [4], seats: { O: 'easy' }, eligible: true })
})

test('a computer cannot fill a seat from which someone has moved', () => {
  const game = startGame()
  game.play(5, 1)
  game.send('CONFIGURE', { settings: { opponent: 'easy' }, fillsSeat: true })
  expect(game.round()).toMatchObject({ moves: [4, 0], seats: { O: 'person' } })
})
