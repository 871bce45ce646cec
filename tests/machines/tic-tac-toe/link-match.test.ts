import { describe, expect, test } from 'vitest'
import { formatMoveLink, parseMoveLink, toMoveLink } from '#machines/tic-tac-toe/match/link/format.ts'
import { isAhead } from '#machines/tic-tac-toe/match/link/game.ts'
import { findStanding } from '#machines/tic-tac-toe/match/shared.ts'
import { parsePosition, replacesRound } from '#machines/tic-tac-toe/position.ts'
import { currentPosition, isOver } from '#machines/tic-tac-toe/round.ts'
import { exchange, linkDevice, readMoveLink as read } from './devices.ts'
import { reload, X_WINS } from './support.ts'

/** Ann has invited Ben. */
function pair(settings = {}) {
  const [ann, ben] = [linkDevice('Ann', settings), linkDevice('Ben')]
  ann.invite('Ben')
  return { ann, ben }
}

/** What both devices must agree on. Each has its own name for the other player. */
const recorded = ({ results }) => results.map(({ id, data }) => ({ id, ...data, X: data.X.id, O: data.O.id }))

/** A link with a true checksum, as a cheat would make it. */
const forge = (link, changes) => formatMoveLink({ ...read(link), ...changes })

describe('a match by link', () => {
  test.each(['X', 'O'])('names the same winner once on both devices when the inviter is %s', (symbol) => {
    const { ann, ben } = pair({ symbol })
    const links = exchange(ann, ben, X_WINS)
    ben.sendToMatch('RENAME_FRIEND', { name: 'Ann' })
    for (const each of [ann, ben, ann, ben]) each.open(links.at(-1))
    expect([ann.winners(), ben.winners()]).toEqual([['Ann'], ['Ann']])
    expect(recorded(ben)).toEqual(recorded(ann))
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
      for (let [mover, other] = [ann, ben]; !isOver(mover.round()); [mover, other] = [other, mover]) {
        const { legal } = currentPosition(mover.round())
        mover.play(legal[(mover.moves().length * 31 + legal.length - 1) % legal.length] + 1)
        other.open(mover.link())
      }
      expect(ann.results).toMatchObject([{ data: { board } }])
      expect(recorded(ben)).toEqual(recorded(ann))
    },
  )

  test('starts a different match each time', () => {
    const { ann } = pair()
    const { id } = ann.table().match
    ann.invite('Cy')
    expect(ann.table().match.id).not.toBe(id)
  })

  test('keeps everything in its save', () => {
    const { ann, ben } = pair()
    ben.open(exchange(ann, ben, X_WINS).at(-1))
    ben.sendToMatch('RENAME_FRIEND', { name: 'Ann' })
    ben.sendToMatch('REMATCH')
    ben.play(9)
    ben.sendToMatch('TAKE_BACK')
    ben.play(1)
    ben.link()
    const before = ben.table()
    const again = reload(ben)
    expect([again.table(), again.score(), again.results]).toEqual([before, { X: 1, O: 0, ties: 0 }, []])
  })

  test('remembers an early review across the friend’s next link', () => {
    const { ann, ben } = pair()
    ben.open(exchange(ann, ben, [1]).at(-1))
    ben.send('REVIEW')
    ann.open(exchange(ben, ann, [4, 2, 5, 9, 6]).at(-1))
    expect([ann, ben].map(({ results }) => results[0].data.assisted)).toEqual([false, true])
  })

  test('follows a copy that another tab has taken further, and no other', () => {
    const { ann, ben } = pair()
    const [first] = ann.copies
    exchange(ann, ben, X_WINS)
    const tab = linkDevice('Ann')
    tab.openMatch(first)
    for (const match of [ann.copies.at(-1), first]) tab.sendToMatch('STORED_COPY', { match })
    expect([tab.state(), tab.moves(), tab.score(), tab.results]).toEqual(['won', X_WINS, ann.score(), []])
  })

  test('counts a game once if its result is stored before its last link is opened', () => {
    const { ann, ben } = pair()
    const links = exchange(ann, ben, X_WINS)
    ben.history.add(ann.results[0])
    ben.sendToMatch('RENAME_FRIEND', { name: 'Ann' })
    ben.open(links.at(-1))
    expect(ben.score()).toEqual({ X: 1, O: 0, ties: 0 })
  })

  test('says what it is waiting for', () => {
    const { ann, ben } = pair()
    const standing = (device) => findStanding(device.table().match)
    expect(standing(ann)).toBe('yourTurn')
    ann.play(1)
    expect(standing(ann)).toBe('unsent')
    ben.open(ann.link())
    expect([standing(ann), standing(ben)]).toEqual(['theirTurn', 'yourTurn'])
    ben.open(exchange(ben, ann, X_WINS.slice(1)).at(-1))
    expect([standing(ann), standing(ben)]).toEqual([undefined, undefined])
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
    if (benAsks) ben.sendToMatch('REMATCH')
    if (annAsks) {
      ann.sendToMatch('REMATCH')
      ben.open(ann.link())
    }
    ann.open(exchange(ben, ann, X_WINS).at(-1))
    expect(ann.winners()).toEqual(['Ann', 'Ben'])
    expect(recorded(ben)).toEqual(recorded(ann))
    expect(ann.results[1].id).not.toBe(ann.results[0].id)
  })

  test('keeps a first move that crossed the friend’s own request', () => {
    const { ann, ben } = pair()
    ben.open(exchange(ann, ben, X_WINS).at(-1))
    for (const each of [ann, ben]) each.sendToMatch('REMATCH')
    ben.play(5)
    expect(ben.open(ann.link())).toBe('answered')
    expect(ben.moves()).toEqual([5])
  })

  test('shows and records an ending whose link was never opened, before the next game', () => {
    const { ann, ben } = pair()
    const links = exchange(ann, ben, X_WINS)
    ann.sendToMatch('REMATCH')
    const rematch = ann.link()
    for (const link of [rematch, rematch, links.at(-1)]) {
      ben.open(link)
      expect([ben.state(), ben.moves(), ben.isIn({ over: 'challenged' })]).toEqual(['won', X_WINS, true])
    }
    expect([recorded(ben), findStanding(ben.table().match)]).toEqual([recorded(ann), 'challenged'])
    ben.sendToMatch('REMATCH')
    expect([ben.state(), ben.moves(), ben.score().X]).toEqual([{ playing: 'oTurn' }, [], 1])
    expect(ben.open(links.at(-1))).toBe('old')

    // Here the player who ended the game also begins the next.
    const lost = [1, 4, 2, 5, 9, 6]
    exchange(ben, ann, lost)
    ann.sendToMatch('REMATCH')
    ann.play(7)
    ben.open(ann.link())
    expect([ben.winners(), ben.moves()]).toEqual([['friend', 'friend'], lost])

    const again = reload(ben)
    expect([again.state(), again.moves(), again.results]).toEqual(['won', lost, []])
    again.sendToMatch('REMATCH')
    expect([again.moves(), again.score()]).toEqual([[7], { X: 2, O: 0, ties: 0 }])
  })
})

describe('a slip', () => {
  test('can be taken back until its link is shown, unless it ended the game', () => {
    const { ann, ben } = pair()
    expect(ann.can('TAKE_BACK')).toBe(false)
    ann.play(9)
    expect(ann.can('TAKE_BACK')).toBe(true)
    ann.sendToMatch('TAKE_BACK')
    ann.open(exchange(ann, ben, X_WINS.slice(0, 4)).at(-1))
    expect([ann.can('TAKE_BACK'), ben.can('TAKE_BACK')]).toEqual([false, false])
    ann.play(3)
    expect(ann.can('TAKE_BACK')).toBe(false)
  })

  test('leaves the match further on, like every other step, so that other tabs follow it', () => {
    const { ann, ben } = pair()
    ann.play(9)
    ann.sendToMatch('TAKE_BACK')
    exchange(ann, ben, X_WINS)
    ann.sendToMatch('REMATCH')
    ann.link()
    // Counting a game is no step: any tab can do that for itself.
    const { copies: all } = ann
    const copies = all.filter(
      (copy, index) => copy.scored === all[index + 1]?.scored || index === all.length - 1,
    )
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
    expect(formatMoveLink({ ...toMoveLink(ann.table().match), moves }).length).toBeLessThan(500)
  })

  test('seats a device that has never seen the match as its receiver', () => {
    const { ann, ben } = pair()
    const cleared = linkDevice('Ben')
    cleared.open(exchange(ann, ben, [1, 4, 2]).at(-1))
    cleared.play(5)
    ann.open(cleared.link())
    expect(ann.moves()).toEqual([1, 4, 2, 5])
  })

  test('to a position never carries a match on unasked', () => {
    const { ann } = pair()
    ann.play(1)
    expect(replacesRound(parsePosition('moves=1,5'), ann.round())).toBe(true)
  })
})
