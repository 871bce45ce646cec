import { pick, seededRandom } from '#machines/core/random.ts'
import { findThreats } from '../coach/lines.ts'
import { bestVerdict, verdicts } from '../opponent/solver.ts'
import { classic } from '../rules/boards.ts'
import { otherSide, sideToMove } from '../rules/types.ts'
import { findIdea, findRightMoves, findSquareKind, type SquareKind } from './ideas.ts'
import type { Lesson } from './lessons.ts'

// No position is written down. Each step says what it needs, and the solved game is searched for it.

type Moves = readonly number[]
type Test = (moves: Moves) => boolean

const MOST_MARKS = 4

let early: Moves[] | undefined

/** Every position with up to four marks that has a move to make, once. Those with fewer marks come first. */
function listEarlyPositions(): Moves[] {
  const found = new Map<string, Moves>([['', []]])
  for (const moves of found.values())
    for (const square of moves.length < MOST_MARKS ? classic.after(moves).legal : []) {
      const { squares, outcome } = classic.after([...moves, square])
      if (!outcome) found.set(squares.join(), [...moves, square])
    }
  return [...found.values()]
}

/** The line to finish, or else the line to block, runs this way and has its gap there. */
const lineRuns =
  (way: 'straight' | 'diagonal', gapAt: 'end' | 'middle'): Test =>
  (moves) => {
    const { squares } = classic.after(moves)
    const side = sideToMove(moves)
    const [first] = [side, otherSide(side)].flatMap((each) => [...findThreats(classic, squares, each)])
    if (!first) return false
    const [gap, line] = first
    const isDiagonal = line.every((square) => findSquareKind(square) !== 'edge')
    return isDiagonal === (way === 'diagonal') && (line[1] === gap) === (gapAt === 'middle')
  }

/** The marks so far are on squares of these kinds, the player's own and then the opponent's. */
const holds =
  (own: SquareKind[], theirs: SquareKind[]): Test =>
  (moves) =>
    [own, theirs].every((kinds, offset) => {
      const held = moves.filter((_, ply) => (moves.length - ply) % 2 === offset).map(findSquareKind)
      return held.sort().join() === kinds.toSorted().join()
    })

const winsOn =
  (kind: SquareKind): Test =>
  (moves) =>
    findRightMoves(moves).some((square) => findSquareKind(square) === kind)

const LINES = [lineRuns('straight', 'end'), lineRuns('diagonal', 'end'), lineRuns('straight', 'middle')]

const STEP_TESTS: Record<Lesson, Test[]> = {
  finish: LINES,
  block: LINES,
  fork: [winsOn('corner'), winsOn('centre'), winsOn('edge')],
  'stop-fork': [
    holds(['centre'], ['edge', 'edge']),
    holds(['centre'], ['corner', 'edge']),
    holds(['corner'], ['centre', 'corner']),
    holds(['centre'], ['corner', 'corner']),
  ],
  openings: [holds([], ['corner']), holds([], ['edge']), holds([], ['centre'])],
  volt: [holds([], []), holds([], ['centre']), holds([], ['edge']), holds([], ['corner'])],
}

/** Whether a move can go wrong, and the lesson's idea is the only way to be right. */
function teaches(lesson: Lesson, moves: Moves): boolean {
  const all = verdicts(classic, moves)
  const best = bestVerdict(all)
  const right = all.filter(({ value }) => value === best.value)
  const bestResult = lesson === 'finish' || lesson === 'fork' ? 1 : 0
  return (
    best.value === bestResult &&
    right.length < all.length &&
    right.every(({ plies }) => plies === best.plies) &&
    findIdea(moves) === lesson
  )
}

/** The positions that suit a step and have the fewest marks. The player is to move in each. */
export function listPositions(lesson: Lesson, step: number): Moves[] {
  const suits = (moves: Moves): boolean =>
    Boolean(STEP_TESTS[lesson][step]?.(moves)) && (lesson === 'volt' || teaches(lesson, moves))
  early ??= listEarlyPositions()
  const marks = early.find(suits)?.length
  return early.filter((moves) => moves.length === marks && suits(moves))
}

/** A position for a step. If there is a choice, it is not the one that `before` began with. */
export function choosePosition(lesson: Lesson, step: number, seed: number, before: Moves = []): Moves {
  const all = listPositions(lesson, step)
  const others = all.filter((moves) => moves.some((square, ply) => square !== before[ply]))
  return pick(others.length > 0 ? others : all, seededRandom(seed))
}
