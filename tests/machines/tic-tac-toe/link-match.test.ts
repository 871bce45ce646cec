import { describe, expect, test } from 'vitest'
import { fromSave, ticTacToeFormat, toSave } from '#machines/tic-tac-toe/format.ts'
import { parseLink, replacesRound } from '#machines/tic-tac-toe/position.ts'
import {
  canTakeBack,
  hasLinkToSend,
  isAhead,
  isLinkGame,
  markSent,
  startLinkMatch,
  startRematch,
  takeBack,
} from '#machines/tic-tac-toe/match/link/game.ts'
import { formatMoveLink, parseMoveLink, toMoveLink } from '#machines/tic-tac-toe/match/link/format.ts'
import { displacesGame, joinMatch, receiveLink } from '#machines/tic-tac-toe/match/link/receive.ts'
import { currentPosition, isOver } from '#machines/tic-tac-toe/round.ts'
import { startGame } from './support.ts'

const X_WINS = [1, 4, 2, 5, 3]

const read = (link) => parseMoveLink(new URLSearchParams(link).get('match'))

/** A running chart that sends and opens links as the page does. */
function device(names, settings = {}) {
  const chart = startGame({ salt: names[0] })
  chart.configure({ names, ...settings })
  const game = () => ({ settings: chart.context().settings, round: chart.context().round })
  const step = (next) => chart.send('LINK', { game: next(game()) })
  return {
    ...chart,
    game,
    step,
    link() {
      expect(hasLinkToSend(game())).toBe(true)
      step(markSent)
      return formatMoveLink(toMoveLink(game()))
    },
    open(text) {
      const link = read(text)
      const receipt = isLinkGame(game()) ? receiveLink(link, game()) : joinMatch(link, game().settings)
      for (const each of [receipt.ended, receipt.game]) if (each) chart.send('LINK', { game: each })
      return receipt.note
    },
    winners: () => chart.results.map(({ data }) => data[data.winner]?.name),
  }
}

/** Ann has invited Ben. */
function pair(settings = {}) {
  const [ann, ben] = [device(['Ann', 'Ben'], settings), device(['Ben', 'Ann'])]
  ann.step(startLinkMatch)
  return { ann, ben }
}

/** Plays the squares in turn, and returns every link. The last one is left unopened. */
function exchange(starter, other, squares) {
  const links = []
  for (const [ply, square] of squares.entries()) {
    const mover = ply % 2 === 0 ? starter : other
    if (ply > 0) mover.open(links.at(-1))
    mover.play(square)
    links.push(mover.link())
  }
  return links
}

/** A link with a true checksum, as a cheat would make it. */
const forge = (link, changes) => formatMoveLink({ ...read(link), ...changes })

describe('a match by link', () => {
  test.each(['X', 'O'])('names the same winner once on both devices when the inviter is %s', (symbol) => {
    const { ann, ben } = pair({ symbol })
    const links = exchange(ann, ben, X_WINS)
    for (const each of [ann, ben, ann, ben]) each.open(links.at(-1))
    expect([ann.winners(), ben.winners()]).toEqual([['Ann'], ['Ann']])
    expect(ben.results).toEqual(ann.results)
    expect(ann.results[0].data.winner).toBe(symbol)
    expect(links.join()).not.toMatch(/ann|ben/i)
  })

  test('lets each device move only its own mark, with no hint', () => {
    const { ann, ben } = pair()
    expect(ann.actor.getSnapshot().can({ type: 'HINT' })).toBe(false)
    ann.play(1, 2)
    ben.open(ann.link())
    ben.play(5, 9)
    expect([ann.moves(), ben.moves()]).toEqual([[1], [1, 5]])
  })

  test.each(['classic', 'misere', 'ultimate', 'gomoku', '6x6x4', '19x19x5'])(
    'plays %s to the end',
    (board) => {
      const { ann, ben } = pair({ board })
      for (let [mover, other] = [ann, ben]; !isOver(mover.game()); [mover, other] = [other, mover]) {
        const { legal } = currentPosition(mover.game())
        mover.play(legal[(mover.moves().length * 31 + legal.length - 1) % legal.length] + 1)
        other.open(mover.link())
      }
      expect(ann.results).toMatchObject([{ data: { board } }])
      expect(ben.results).toEqual(ann.results)
    },
  )

  test('starts a different match each time', () => {
    const { ann } = pair()
    const { id } = ann.game().round.match
    ann.step(startLinkMatch)
    expect(ann.game().round.match.id).not.toBe(id)
  })

  test('keeps everything in its save', () => {
    const { ann, ben } = pair()
    ben.open(exchange(ann, ben, X_WINS).at(-1))
    ben.step(startRematch)
    ben.play(9)
    ben.step(takeBack)
    ben.play(1)
    ben.link()
    const save = ticTacToeFormat.parseSave(JSON.parse(JSON.stringify(toSave(ben.game()))), 1)
    expect(fromSave(save, '')).toEqual(ben.game())
  })
})

describe('a rematch', () => {
  test.each([
    ['the winner asks', true, false],
    ['the loser asks', false, true],
    ['both ask', true, true],
  ])('is a new game that the other player begins when %s', (_, annAsks, benAsks) => {
    const { ann, ben } = pair()
    ben.open(exchange(ann, ben, X_WINS).at(-1))
    if (benAsks) ben.step(startRematch)
    if (annAsks) {
      ann.step(startRematch)
      ben.open(ann.link())
    }
    ann.open(exchange(ben, ann, X_WINS).at(-1))
    expect(ann.winners()).toEqual(['Ann', 'Ben'])
    expect(ben.results).toEqual(ann.results)
    expect(ann.results[1].id).not.toBe(ann.results[0].id)
  })

  test('keeps a first move that crossed the friend’s own request', () => {
    const { ann, ben } = pair()
    ben.open(exchange(ann, ben, X_WINS).at(-1))
    for (const each of [ann, ben]) each.step(startRematch)
    ben.play(5)
    expect(ben.open(ann.link())).toBe('answered')
    expect(ben.moves()).toEqual([5])
  })

  test('brings the result of a game whose last link was never opened', () => {
    const { ann, ben } = pair()
    const links = exchange(ann, ben, X_WINS)
    ann.step(startRematch)
    ben.open(ann.link())
    expect(ben.results).toEqual(ann.results)
    expect(ben.open(links.at(-1))).toBe('old')

    // Here the player who ended the game also begins the next.
    exchange(ben, ann, [1, 4, 2, 5, 9, 6])
    ann.step(startRematch)
    ann.play(7)
    ben.open(ann.link())
    expect([ben.winners(), ben.moves()]).toEqual([['Ann', 'Ann'], [7]])
  })
})

describe('a slip', () => {
  test('can be taken back until its link is shown, unless it ended the game', () => {
    const { ann, ben } = pair()
    expect(canTakeBack(ann.game())).toBe(false)
    ann.play(9)
    expect(canTakeBack(ann.game())).toBe(true)
    ann.step(takeBack)
    ann.open(exchange(ann, ben, X_WINS.slice(0, 4)).at(-1))
    expect([canTakeBack(ann.game()), canTakeBack(ben.game())]).toEqual([false, false])
    ann.play(3)
    expect(canTakeBack(ann.game())).toBe(false)
  })

  test('leaves the match further on, like every other step, so that other tabs follow it', () => {
    const { ann, ben } = pair()
    const copies = []
    ann.actor.subscribe(({ context }) => copies.push(context))
    ann.play(9)
    ann.step(takeBack)
    exchange(ann, ben, X_WINS)
    ann.step(startRematch)
    ann.link()
    expect(copies.length).toBeGreaterThan(10)
    for (const [index, copy] of copies.entries())
      expect(copies.map((other) => isAhead(copy, other))).toEqual(copies.map((_, other) => index > other))
  })
})

describe('a link', () => {
  test('that adds nothing is explained, and leaves the present position', () => {
    const { ann, ben } = pair()
    const links = exchange(ann, ben, [1, 4, 2, 5])
    expect(links.map(ben.open)).toEqual(['old', 'old', 'answered', 'own'])
    expect(ben.moves()).toEqual([1, 4, 2, 5])
    expect([links[3], links[3], links[2]].map(ann.open)).toEqual([undefined, undefined, 'old'])
    ann.play(3)
    expect(ann.open(ann.link())).toBe('ownEnding')
  })

  test.each([
    ['otherHistory', { moves: [8, 3, 1] }],
    ['otherHistory', { board: 'misere' }],
    ['otherHistory', { first: 'O', from: 'O' }],
    ['tooManyMoves', { moves: [0, 3, 1, 4, 2] }],
    ['tooManyMoves', { game: 2, closing: 1, first: 'O', moves: [] }],
    ['tooManyMoves', { game: 3, closing: 1 }],
    ['yourSeat', { from: 'O', moves: [0, 3, 1, 4] }],
    ['yourSeat', { game: 2, closing: 1, first: 'O', from: 'O', moves: [4] }],
    ['damaged', { moves: [0, 3, 1, 4] }],
    ['damaged', { game: 2, moves: [], first: 'O' }],
    ['squareTaken', { moves: [0, 3, 3] }],
    ['unknownSquare', { moves: [0, 3, 20] }],
  ])('is refused as %s with %j', (code, changes) => {
    const { ann, ben } = pair()
    const link = forge(exchange(ann, ben, [1, 4, 2]).at(-1), changes)
    expect(() => ben.open(link)).toThrow(code)
  })

  test('cannot end a game with the receiver’s own move', () => {
    const { ann, ben } = pair()
    const link = exchange(ann, ben, [1, 4, 2, 5]).at(-1)
    ann.open(link)
    expect(() => ann.open(forge(link, { game: 2, closing: 2, first: 'O', moves: [4] }))).toThrow('yourSeat')
  })

  test('is refused if it is cut anywhere, or if any one character is changed', () => {
    const { ann, ben } = pair()
    const field = exchange(ann, ben, X_WINS).at(-1).replace('match=', '')
    for (const [at, character] of [...field].entries()) {
      const altered = field.slice(0, at) + (character === '1' ? '2' : '1') + field.slice(at + 1)
      for (const text of [field.slice(0, at), altered]) expect(() => parseMoveLink(text)).toThrow('damaged')
    }
  })

  test('survives what messengers do to it', () => {
    const { ann, ben } = pair()
    const [link] = exchange(ann, ben, [5])
    expect(link).toMatch(/^match=[a-z\d-]+[a-z\d]$/)
    const changed = ['.', ').', '%20', '&utm_source=chat', '?utm_source=chat'].map((end) => link + end)
    for (const text of [...changed, link.replaceAll('-', '%2D'), `utm_medium=x&${link}`])
      expect(read(text)).toEqual(read(link))
  })

  test('holds a full Gomoku board in under 500 characters', () => {
    const { ann } = pair({ board: 'gomoku' })
    const moves = Array.from({ length: 225 }, (_, square) => square)
    expect(formatMoveLink({ ...toMoveLink(ann.game()), moves }).length).toBeLessThan(500)
  })

  test('seats a device that has never seen the match as its receiver', () => {
    const { ann, ben } = pair()
    const cleared = device(['Ben', 'Ann'])
    cleared.open(exchange(ann, ben, [1, 4, 2]).at(-1))
    cleared.play(5)
    ann.open(cleared.link())
    expect(ann.moves()).toEqual([1, 4, 2, 5])
  })

  test('asks before it replaces a game that nothing else would bring back', () => {
    const { ann, ben } = pair()
    const link = read(exchange(ann, ben, [1, 4]).at(-1))
    const other = device(['Cy', ''])
    const asks = () => displacesGame(link, other.game())
    expect([displacesGame(link, ann.game()), asks()]).toEqual([false, false])
    other.play(5)
    expect(asks()).toBe(true)
    other.step(startLinkMatch)
    other.play(5)
    expect(asks()).toBe(true)
    other.link()
    expect(asks()).toBe(false)
  })

  test('to a position never carries a match on unasked', () => {
    const { ann } = pair()
    ann.play(1)
    expect(replacesRound(parseLink('moves=1,5', ann.game()), ann.game())).toBe(true)
  })
})
