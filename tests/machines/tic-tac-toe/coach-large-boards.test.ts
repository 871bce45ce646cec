import { expect, test } from 'vitest'
import { pick, seededRandom } from '#machines/core/random.ts'
import { findHint } from '#machines/tic-tac-toe/coach/hint.ts'
import { OverBudget, Prover } from '#machines/tic-tac-toe/daily/proof/prover.ts'
import { formatMoves } from '#machines/tic-tac-toe/notation.ts'
import { analyse } from '#machines/tic-tac-toe/opponent/analysis.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'

// What the coach says on boards that it cannot solve is checked against every line on the board, and against the daily
// puzzle's exact search. Neither shares code with the coach or its engines.

const GAMES = 8

/** The longest win, in the winner's own moves, that the exact search is asked to confirm. */
const LONGEST_PROOF = 4

const range = (length) => [...Array(length).keys()]

/** Every run of squares that makes a line. In Ultimate these lie within a small board. */
function listLines({ id, width, height, length }) {
  const block = ([x, y]) => (id === 'ultimate' ? `${Math.floor(x / 3)} ${Math.floor(y / 3)}` : '')
  const directions = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ]
  return range(width * height)
    .flatMap((start) =>
      directions.map(([dx, dy]) =>
        range(length).map((step) => [(start % width) + step * dx, Math.floor(start / width) + step * dy]),
      ),
    )
    .filter((line) =>
      line.every(([x, y]) => x < width && y >= 0 && y < height && block([x, y]) === block(line[0])),
    )
    .map((line) => line.map(([x, y]) => y * width + x))
}

/** Every position of some random games. Each move is near the one before last, which makes for many threats. */
function listPositions(rules) {
  const random = seededRandom(1)
  const distance = (a, b) =>
    Math.hypot(
      (a % rules.width) - (b % rules.width),
      Math.floor(a / rules.width) - Math.floor(b / rules.width),
    )
  return range(GAMES).flatMap(() => {
    const positions = []
    for (let moves = []; !rules.after(moves).outcome;) {
      positions.push(moves)
      const { legal } = rules.after(moves)
      const near = legal.filter((square) => distance(square, moves.at(-2) ?? square) < 2)
      moves = [...moves, pick(near.length > 0 ? near : legal, random)]
    }
    return positions
  })
}

/** Looks for a forced win of any length that begins with this move, and gives up if the search grows too large. */
function findForcedWin(rules, moves, square) {
  const prover = new Prover({ board: rules.id, moves }, 20_000)
  const longest = Math.ceil((rules.names.length - moves.length) / 2)
  try {
    return range(longest).some((less) => prover.keepsWin(square, less + 1)) ? 'proved' : 'none'
  } catch (error) {
    if (error instanceof OverBudget) return 'unknown'
    throw error
  }
}

function createJudge(rules, allLines, moves) {
  const [us, them] = [moves.length % 2, 1 - (moves.length % 2)]
  const { squares } = rules.after(moves)
  const through = (square) => allLines.filter((line) => line.includes(square))
  const missing = (line, side, square) => line.filter((at) => at !== square && squares[at] !== side)
  const completes = (side, square) => through(square).some((line) => missing(line, side, square).length === 0)
  /** The free squares on which a side could complete a line that goes through its new mark. */
  const gaps = (side, square) =>
    new Set(
      through(square)
        .map((line) => missing(line, side, square))
        .filter((left) => left.length === 1 && squares[left[0]] === undefined)
        .flat(),
    )
  const winner = (...more) => rules.after([...moves, ...more]).outcome?.winner
  const losesNext = (square) =>
    rules.after([...moves, square]).legal.some((reply) => winner(square, reply) === them)

  const reasons = {
    endsGame: (square) => winner(square) === us,
    losesNext,
    sendsThemToWin: losesNext,
    theyComplete: (square) => completes(them, square),
    theyTakeBoard: (square) => completes(them, square),
    theyFork: (square) => gaps(them, square).size > 1,
    takesBoard: (square) => completes(us, square) && !losesNext(square),
    forks: (square) => gaps(us, square).size > 1 && !losesNext(square),
    blocksThreat: (square) => (completes(them, square) || gaps(them, square).size > 1) && !losesNext(square),
    forcesLine: (square) => !losesNext(square) && findForcedWin(rules, moves, square) !== 'none',
    looksStrongest: (square) => !losesNext(square),
  }
  const isTrueLine = ({ kind, side, squares: line, gap }, square) =>
    side === (kind === 'win' || kind === 'attack' ? us : them) &&
    squares[gap] === undefined &&
    `${missing(line, side, kind === 'attack' || kind === 'fork' ? square : -1)}` === `${gap}` &&
    (kind !== 'attack' || rules.id === 'ultimate' || !losesNext(square))
  return { reasons, isTrueLine }
}

const BOARDS = ['4x4x3', '5x5x4', '7x6x4', '3x9x4', '8x8x5', '9x9x6', 'gomoku', 'ultimate']

test.each(BOARDS)('on %s, every reason and line of a hint is true', (board) => {
  const rules = rulesFor(board)
  const allLines = listLines(rules)
  const seen = new Set()
  const untrue = listPositions(rules).flatMap((moves) => {
    let checks = 4
    const { notes, best, lines } = findHint({ board, moves, level: 'best', seed: 1 }, () => checks-- <= 0)
    const { reasons, isTrueLine } = createJudge(rules, allLines, moves)
    for (const { reason } of Object.values(notes)) seen.add(reason.code)
    return [
      ...Object.entries(notes).filter(([square, { reason }]) => !reasons[reason.code](Number(square))),
      ...lines.filter((line) => !isTrueLine(line, best[0])),
    ].map((claim) => `${formatMoves(rules, moves)}: ${JSON.stringify(claim)}`)
  })
  expect(untrue).toEqual([])
  expect([...seen]).toEqual(expect.arrayContaining(['endsGame', 'blocksThreat']))
})

test.each(BOARDS)(
  'on %s, a win or a loss among the best moves is forced within its number of moves',
  (board) => {
    const rules = rulesFor(board)
    const claims = listPositions(rules).flatMap((moves) =>
      analyse({ board, moves, depth: 3 }, () => true).candidates.flatMap(({ square, ending }) =>
        ending && ending.plies <= 2 * LONGEST_PROOF
          ? [{ moves, square, kind: ending.kind, left: Math.ceil(ending.plies / 2) }]
          : [],
      ),
    )
    const isProved = ({ moves, square, kind, left }) =>
      kind === 'win'
        ? new Prover({ board, moves }).keepsWin(square, left)
        : new Prover({ board, moves: [...moves, square] }).winsWithin(left)
    expect(claims.filter((claim) => !isProved(claim))).toEqual([])
    expect(claims.length).toBeGreaterThan(0)
  },
)
