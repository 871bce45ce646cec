import { describe, expect, test } from 'vitest'
import { describeComment, describeProspects } from '#games/tic-tac-toe/text/describe/coach.ts'
import { describeNote } from '#games/tic-tac-toe/text/describe/hints.ts'
import { findHint } from '#machines/tic-tac-toe/coach/hint.ts'
import { judge } from '#machines/tic-tac-toe/coach/judge.ts'
import { commentOn, turningPoint } from '#machines/tic-tac-toe/coach/review.ts'
import { formatPosition, parsePosition, replacesRound } from '#machines/tic-tac-toe/position.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { settle, startGame } from './support.ts'

const budget = (checks) => () => checks-- <= 0

function hint(board, text) {
  const rules = rulesFor(board)
  const { notes } = findHint({ board, moves: parseMoves(rules, text), level: 'best', seed: 1 }, budget(30))
  return Object.fromEntries(
    Object.entries(notes).map(([square, note]) => [
      rules.names[square],
      Object.values(describeNote(note)).join(': '),
    ]),
  )
}

function review(board, text) {
  const rules = rulesFor(board)
  const moves = parseMoves(rules, text)
  const judgements = Array.from({ length: moves.length + 1 }, (_, ply) =>
    judge({ board, moves: moves.slice(0, ply), level: 'best', seed: 1 }, budget(60)),
  )
  return { rules, moves, judgements }
}

const comment = (game, move) => describeComment(game.rules, commentOn(game, move), 'Ann')

describe('a hint', () => {
  test.each([
    ['1,5,2', 3, 'Tie in 3: It blocks the top row.'],
    ['1,5,2', 9, 'Loss in 1: It leaves the top row open.'],
    ['1,2,5,9', 7, 'Win in 2: It makes two threats at once.'],
    ['1,2,5,9', 6, 'Tie in 3: It lets a win slip.'],
    ['1,2,5,9,7', 3, 'Loss in 1: It blocks one threat, but there is another.'],
    ['1,4,2,5', 3, 'Win in 1: It completes the top row.'],
    ['1,5,9', 3, 'Loss in 2: It allows two threats at once.'],
  ])('after %s says of square %i "%s"', (moves, square, note) => {
    expect(hint('classic', moves)[square]).toBe(note)
  })

  test('covers every free square, and knows that a line loses in misère', () => {
    const notes = hint('misere', '1,4,2,5')
    expect(Object.keys(notes)).toEqual(['3', '6', '7', '8', '9'])
    expect(notes[3]).toBe('Loss in 1: It completes the top row.')
  })

  test('on a large board names a move and the threats', () => {
    expect(hint('gomoku', 'h8,g8,i8,a1,j8,a3,k8')).toEqual({ l8: 'Suggested: It blocks a threat.' })
    expect(
      Object.values(hint('gomoku', 'h8,a1,i8,a3,j8'))
        .map((note) => note.split(':')[0])
        .sort(),
    ).toEqual(['Suggested', 'Threat'])
  })
})

test('a move that loses at once is not praised for its two threats', () => {
  const notes = hint('7x6x4', 'a1,f1,d6,a4,f6,b4,e4,b6,c5,f4,g1,c4,b2,f2,d3,g2')
  expect(Object.values(notes).filter((note) => note.startsWith('Suggested'))).toEqual([
    'Suggested: They can still win next move.',
  ])
})

test('the best moves count only the player’s own, as a hint and the daily puzzle do', () => {
  expect(describeProspects({ chance: 1, ending: { kind: 'win', plies: 5 } })).toBe('Win in 3')
  expect(describeProspects({ chance: 0, ending: { kind: 'loss', plies: 4 } })).toBe('Loss in 2')
})

describe('a review', () => {
  test('finds the move that lost, says why, and offers a better one', () => {
    const game = review('classic', '1,5,9,3,7,4,8')
    expect(turningPoint(game)).toBe(4)
    expect(comment(game, 4)).toMatch(
      /^This lost the game\. It allows two threats at once\. Better was top middle\. It threatens/,
    )
  })

  test('blames the last mistake when an earlier one was forgiven', () => {
    const game = review('classic', '1,2,3,5,4,9,7')
    expect(turningPoint(game)).toBe(6)
    expect(comment(game, 3)).toMatch(/^This let a win slip/)
  })

  test('finds no fault in a perfect tie', () => {
    expect(turningPoint(review('classic', '5,1,9,3,2,8,4,6,7'))).toBeUndefined()
  })

  test('on a large board blames one of the loser’s moves, as an estimate', () => {
    const game = review('gomoku', 'h8,i9,i8,a1,g8,a3,j8,a5,k8')
    expect(turningPoint(game) % 2).toBe(0)
    expect(comment(game, turningPoint(game))).toMatch(/^This probably lost the game: Ann’s chances fell/)
    expect(comment(game, 1)).toMatch(/^Ann’s chances stand at about/)
  })
})

describe('the coach’s chart', () => {
  const state = (game) => game.coach.getSnapshot().value

  test('a hint lasts until the move is made, and a late one is dropped', async () => {
    const game = startGame()
    game.send('HINT')
    expect(state(game)).toEqual({ hinting: 'analysing' })
    game.coachRequests.pop().resolve({ notes: {} })
    await settle()
    expect(state(game)).toEqual({ hinting: 'ready' })
    game.play(5)
    game.send('HINT')
    game.play(1)
    game.coachRequests.pop().resolve({ notes: {} })
    await settle()
    expect([state(game), game.coach.getSnapshot().context.hint]).toEqual(['idle', null])
  })

  test('there is no hint on the computer’s turn', () => {
    const game = startGame()
    game.configure({ opponent: 'easy', symbol: 'O' })
    expect(game.actor.getSnapshot().can({ type: 'HINT' })).toBe(false)
  })

  test('an engine that never answers is a failure, and can be asked again', () => {
    const game = startGame()
    game.send('HINT')
    game.clock.increment(15_000)
    expect(state(game)).toEqual({ hinting: 'failed' })
    game.send('HINT')
    expect(state(game)).toEqual({ hinting: 'analysing' })
  })
})

describe('a review’s chart', () => {
  const state = (game) => game.review().getSnapshot().value

  function reviewing() {
    const game = startGame()
    game.play(1, 4, 2, 5, 3)
    game.send('REVIEW')
    return game
  }

  test('judges every position from the last, and stops when its screen is left', async () => {
    const game = reviewing()
    for (let ply = 0; ply <= 5; ply++) {
      expect([state(game), game.coachRequests[ply].moves.length]).toEqual(['analysing', 5 - ply])
      game.coachRequests[ply].resolve({ chance: 0.5 })
      await settle()
    }
    expect([state(game), game.state()]).toEqual(['ready', 'won'])
    const review = game.review()
    game.screens.send({ type: 'BACK' })
    expect([review.getSnapshot().status, game.review()]).toEqual(['stopped', undefined])
  })

  test('keeps its game when the one on the table changes', () => {
    const game = reviewing()
    game.send('UNDO', { to: 1 })
    expect([game.moves(), game.review().getSnapshot().context.round.moves]).toEqual([[1], [0, 3, 1, 4, 2]])
  })

  test('fails if the engine never answers, and can ask again', () => {
    const game = reviewing()
    game.clock.increment(15_000)
    expect(state(game)).toBe('failed')
    game.review().send({ type: 'RETRY' })
    expect(state(game)).toBe('analysing')
  })

  test('has the analyst study the position on show, and refuses a move that is not possible', () => {
    const game = reviewing()
    const review = game.review()
    const studied = () => review.getSnapshot().children.analyst.getSnapshot().context.moves
    review.send({ type: 'SHOW', move: 2 })
    expect(studied()).toEqual([0, 3])
    review.send({ type: 'EXPLORE', variation: { moves: [0, 3, 8], shown: 3 } })
    expect([state(game), studied(), game.moves()]).toEqual(['exploring', [0, 3, 8], [1, 4, 2, 5, 3]])
    review.send({ type: 'RETURN' })
    expect(studied()).toEqual([0, 3])

    const impossible = [
      { type: 'SHOW', move: 6 },
      { type: 'EXPLORE', variation: { moves: [0, 0], shown: 2 } },
      { type: 'EXPLORE', variation: { moves: [0], shown: 2 } },
    ]
    expect(impossible.filter((event) => review.getSnapshot().can(event))).toEqual([])
  })
})

describe('undo', () => {
  test('goes back to the start and forward again; a new move drops the rest', () => {
    const game = startGame()
    game.play(1, 2, 3)
    for (let i = 0; i < 5; i++) game.send('UNDO')
    expect(game.moves()).toEqual([])
    game.send('REDO')
    game.play(9)
    game.send('REDO')
    expect(game.moves()).toEqual([1, 9])
  })

  test('takes back the computer’s move too, but never its opening', async () => {
    const game = startGame()
    const reply = (square) => (game.endPause(), game.requests.pop().resolve(square - 1), settle())
    game.configure({ opponent: 'easy', symbol: 'O' })
    await reply(5)
    game.play(1)
    await reply(9)
    game.send('UNDO')
    game.send('UNDO')
    expect(game.moves()).toEqual([5])
    game.send('REDO')
    game.endPause()
    expect([game.moves(), game.requests]).toEqual([[5, 1, 9], []])
  })

  test.each(['UNDO', 'HINT', 'REVIEW'])(
    '%s makes a game assisted, and another ending is not counted',
    (type) => {
      const game = startGame()
      game.play(1, 4)
      game.send(type)
      game.play(4, 2, 5, 3)
      game.send('UNDO')
      game.play(9, 6)
      expect(game.state()).toBe('won')
      expect(game.results.map(({ data }) => [data.winner, data.assisted])).toEqual([['X', true]])
    },
  )
})

describe('a link', () => {
  const needsAsking = (game, query) => replacesRound(parsePosition(query), game.round())

  test('carries the board, the moves and who began', () => {
    const game = startGame()
    game.openPosition('board=Gomoku&moves=H8%2Ci9&first=O')
    expect(formatPosition(game.round())).toBe('board=gomoku&moves=h8,i9&first=o')
  })

  test('asks before replacing a game in progress, but not before continuing it', () => {
    const game = startGame()
    game.play(5)
    expect(needsAsking(game, 'moves=5,1')).toBe(false)
    game.openPosition('moves=5,1')
    expect(game.moves()).toEqual([5, 1])
    expect(needsAsking(game, 'moves=5')).toBe(true)
  })

  test('asks before undoing the moves made since it was first opened', () => {
    const game = startGame()
    game.openPosition('moves=5')
    game.play(1)
    expect(needsAsking(game, 'moves=5')).toBe(true)
  })

  test('that is finished adds no result, and one opened twice gives the same result', () => {
    const game = startGame()
    game.openPosition('moves=1,4,2,5,3')
    expect([game.state(), game.results]).toEqual(['won', []])
    game.send('NEW_GAME')
    game.play(1)
    for (let i = 0; i < 2; i++) {
      game.openPosition('moves=1,4,2,5')
      game.play(3)
    }
    expect(game.results[0].id).toBe(game.results[1].id)
  })

  test('can be played on against the computer, unrecorded', () => {
    const game = startGame()
    game.openPosition('moves=5')
    game.configure({ opponent: 'best' })
    game.endPause()
    expect([game.requests.map(({ moves }) => moves), game.round().eligible]).toEqual([[[4]], false])
  })
})
