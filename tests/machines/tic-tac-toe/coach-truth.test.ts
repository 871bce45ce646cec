import { describe, expect, test } from 'vitest'
import { describeHint } from '#games/tic-tac-toe/text/describe/hints.ts'
import { findHint } from '#machines/tic-tac-toe/coach/hint.ts'
import { judge } from '#machines/tic-tac-toe/coach/judge.ts'
import { explainMove } from '#machines/tic-tac-toe/coach/lines.ts'
import { findReason } from '#machines/tic-tac-toe/coach/reasons.ts'
import { reviewAdvice } from '#machines/tic-tac-toe/coach/review.ts'
import { parseMoves } from '#machines/tic-tac-toe/notation.ts'
import { verdicts } from '#machines/tic-tac-toe/opponent/solver.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

// The coach is checked against a model of 3 x 3 that shares no code with it. A position is a string of 0, 1 and ".".
const LINES = {
  '0,1,2': 'topRow',
  '3,4,5': 'middleRow',
  '6,7,8': 'bottomRow',
  '0,3,6': 'leftColumn',
  '1,4,7': 'middleColumn',
  '2,5,8': 'rightColumn',
  '0,4,8': 'diagonal',
  '2,4,6': 'diagonal',
}
const ALL_LINES = Object.keys(LINES).map((line) => line.split(',').map(Number))

const free = (cells) => [...cells].flatMap((cell, square) => (cell === '.' ? [square] : []))
const mover = (cells) => (9 - free(cells).length) % 2
const put = (cells, square) => cells.slice(0, square) + mover(cells) + cells.slice(square + 1)
const held = (cells, side, line) => line.filter((square) => cells[square] === String(side)).length
const completed = (cells) => ALL_LINES.filter((line) => [0, 1].some((side) => held(cells, side, line) === 3))
const gapOf = (cells, line) => line.find((square) => cells[square] === '.')
const openLines = (cells, side) =>
  ALL_LINES.filter((line) => held(cells, side, line) === 2 && gapOf(cells, line) !== undefined)
const gaps = (cells, side) => [...new Set(openLines(cells, side).map((line) => gapOf(cells, line)))]

/** Every position in which a move can be made, with one way to reach it. */
const positions = new Map()
function visit(cells, moves) {
  if (positions.has(cells) || completed(cells).length > 0 || moves.length === 9) return
  positions.set(cells, moves)
  for (const square of free(cells)) visit(put(cells, square), [...moves, square])
}
visit('.........', [])

const request = (board, moves) => ({ board, moves, level: 'best', seed: 1 })

function hintFor(board, moves, checks = 30) {
  return findHint(request(board, moves), () => checks-- <= 0)
}

/** Whether the player to move can make two threats at once, leaving the other no win of their own. */
const canFork = (cells) =>
  free(cells).some((square) => {
    const next = put(cells, square)
    return gaps(next, mover(cells)).length > 1 && gaps(next, mover(next)).length === 0
  })

/** Whether a line is what its kind says, for the move on `square`. */
function isTrueLine(cells, square, { kind, side, squares, gap }) {
  const us = mover(cells)
  const isOpenIn = (position) =>
    openLines(position, side).some((line) => `${line}` === `${squares}` && gapOf(position, line) === gap)
  const withTheirs = cells.slice(0, square) + side + cells.slice(square + 1)
  return {
    win: side === us && gap === square && isOpenIn(cells),
    attack: side === us && squares.includes(square) && isOpenIn(put(cells, square)),
    threat: side !== us && isOpenIn(cells),
    fork:
      side !== us && squares.includes(square) && isOpenIn(withTheirs) && gaps(withTheirs, side).length > 1,
    losing: side === us && isOpenIn(cells),
  }[kind]
}

describe.each(['classic', 'misere'])('in every position of %s', (board) => {
  const rules = rulesFor(board)
  const known = new Map()

  /** 1 if the move wins with best play, 0 if it ties and -1 if it loses. */
  function valueOf(cells, square) {
    const next = put(cells, square)
    if (completed(next).length > 0) return board === 'misere' ? -1 : 1
    if (!known.has(next)) known.set(next, next.includes('.') ? 0 - bestValue(next) : 0)
    return known.get(next)
  }
  const bestValue = (cells) => Math.max(...free(cells).map((square) => valueOf(cells, square)))

  function isTrueReason(cells, square, { code, line: name }) {
    const [us, them, next] = [mover(cells), 1 - mover(cells), put(cells, square)]
    const [value, best] = [valueOf(cells, square), bestValue(cells)]
    const isNamed = (line) => LINES[line] === name
    const through = (lines) => lines.filter((line) => line.includes(square))
    const blocked = through(openLines(cells, them))
    const made = through(openLines(next, us))
    const claims = {
      completes: () => completed(next).some(isNamed),
      fillsBoard: () => !next.includes('.') && value === 0,
      blocks: () => blocked.some(isNamed) && value === best && value >= 0,
      blocksTooLate: () => blocked.some(isNamed) && value < 0,
      blocksOnlyOne: () => blocked.length > 0 && gaps(next, them).length > 0,
      leavesOpen: () => openLines(next, them).some(isNamed),
      threatens: () => made.some(isNamed) && value === best,
      forks: () => new Set(made.map((line) => gapOf(next, line))).size > 1 && value > 0,
      preparesFork: () =>
        value > 0 &&
        free(next).every((reply) => canFork(put(next, reply)) || gaps(put(next, reply), us).length > 0),
      allowsFork: () => value < 0 && canFork(next),
      allowsForcedFork: () => value < 0,
      quiet: () => value === 0 && best === 0,
      missesWin: () => value === 0 && best > 0,
      delaysWin: () => value > 0 && gaps(cells, us).length > 0 && completed(next).length === 0,
      exhaustsTheirSquares: () => value > 0,
      exhaustsOwnSquares: () => value < 0,
      keepsSafeSquares: () => value === 0 && best === 0,
      asGoodAsAny: () => free(cells).every((other) => valueOf(cells, other) === value),
    }
    return claims[code]()
  }

  test('every reason is true', () => {
    expect(positions.size).toBe(4520)
    const untrue = [...positions].flatMap(([cells, moves]) =>
      verdicts(rules, moves)
        .map((verdict) => [cells, verdict.square, findReason(rules, moves, verdict)])
        .filter((claim) => !isTrueReason(...claim)),
    )
    expect(untrue).toEqual([])
  })

  test('a hint suggests a best move, says what is so, and draws the lines that it speaks of', () => {
    const DRAWN = {
      completes: ['win', 1],
      blocks: ['threat', 1],
      threatens: ['attack', 1],
      forks: ['attack', 2],
    }
    const faulty = [...positions].filter(([cells, moves]) => {
      const { notes, best, lines } = hintFor(board, moves)
      const [kind, least] = (board === 'classic' && DRAWN[notes[best[0]].reason.code]) || ['', 0]
      const isTrueNote = ([square, { kind, reason }]) =>
        isTrueReason(cells, Number(square), reason) &&
        (kind === 'suggested' || kind === ['loss', 'tie', 'win'][valueOf(cells, Number(square)) + 1])
      return !(
        best.every((square) => valueOf(cells, square) === bestValue(cells)) &&
        Object.entries(notes).every(isTrueNote) &&
        lines.every((line) => isTrueLine(cells, best[0], line)) &&
        lines.filter((line) => line.kind === kind).length >= least
      )
    })
    expect(faulty).toEqual([])
  })

  test('a review draws only true lines, for the move, the better move or the reply', () => {
    const judged = (moves) => judge(request(board, moves), () => false)
    const untrue = [...positions].flatMap(([cells, earlier]) =>
      free(cells).flatMap((square) => {
        const moves = [...earlier, square]
        const next = put(cells, square)
        const [before, after] = [judged(earlier), judged(moves)]
        const judgements = [...earlier.map(() => before), before, after]
        // The game goes on after this move, unless the move ended it.
        const game = after.best === undefined ? moves : [...moves, after.best]
        const { notes, lines } = reviewAdvice({ rules, moves: game, judgements }, moves.length)
        const isMistake = valueOf(cells, square) < bestValue(cells)
        const asReply = (line) => ({ ...line, kind: { threat: 'win', fork: 'attack' }[line.kind] })
        const isRight = isMistake
          ? lines.every((line) => isTrueLine(cells, before.best, line)) ||
            lines.every((line) => isTrueLine(next, after.best, asReply(line)))
          : lines.every((line) => isTrueLine(cells, square, line))
        return isRight && (notes[square].kind === 'mistake') === isMistake ? [] : [[cells, square]]
      }),
    )
    expect(untrue).toEqual([])
  })
})

test('a hint on the empty board speaks of one square', () => {
  const hint = hintFor('classic', [])
  expect(Object.keys(hint.notes)).toEqual(['4'])
  expect(describeHint(rulesFor('classic'), hint)).toBe('Try centre. It is as good as any square.')
})

test.each([
  ['gomoku', 'h8,g8,i8,a1,j8,a3,k8', ['threat h8,i8,j8,k8,l8']],
  ['gomoku', 'h8,g8,i8,a1,j8,a3,k8,a5', ['win h8,i8,j8,k8,l8']],
  ['5x4x4', 'b2,a4,c2,e4', ['attack a2,b2,c2,d2', 'attack b2,c2,d2,e2']],
])('on %s after %s a hint draws %j', (board, text, drawn) => {
  const rules = rulesFor(board)
  const { lines } = hintFor(board, parseMoves(rules, text))
  expect(lines.map(({ kind, squares }) => `${kind} ${squares.map((at) => rules.names[at])}`)).toEqual(drawn)
})

test('in Ultimate a line lies within the small board', () => {
  const rules = rulesFor('ultimate')
  const lines = explainMove(rules, parseMoves(rules, '55,51,15,52,25'), rules.names.indexOf('53'))
  expect(lines.map(({ kind, squares }) => `${kind} ${squares.map((at) => rules.names[at])}`)).toEqual([
    'win 51,52,53',
  ])
})
