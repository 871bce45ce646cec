import { searchBoard } from '../opponent/choose.ts'
import { PatternBoard } from '../opponent/grid/board.ts'
import { MAKES_FIVE, MAKES_OPEN_FOUR, THREAT } from '../opponent/grid/patterns.ts'
import { GRID_WEIGHTS } from '../opponent/grid/weights.ts'
import type { Finding } from '../opponent/search.ts'
import { merit, verdicts } from '../opponent/solver.ts'
import { isDecided } from '../opponent/table.ts'
import type { MoveRequest } from '../round.ts'
import { isSolved, rulesFor } from '../rules/boards.ts'
import { lineThrough, THREE } from '../rules/grid.ts'
import { otherSide, sideToMove, type Rules } from '../rules/types.ts'
import { boardOf, cellOf, squareAt } from '../rules/ultimate.ts'
import { explainMove } from './lines.ts'
import { findReason } from './reasons.ts'
import type { Hint, Line, Note, Notes, Reason } from './types.ts'

/** Among equal moves the coach prefers those on the most lines: the centre, then the corners. */
const PREFERRED = [4, 0, 2, 6, 8, 1, 3, 5, 7]

function endingKind(value: number): 'win' | 'tie' | 'loss' {
  if (value === 0) return 'tie'
  return value > 0 ? 'win' : 'loss'
}

function exactHint(rules: Rules, moves: readonly number[]): Hint {
  const all = verdicts(rules, moves)
  const notes: Notes = {}
  for (const verdict of all) {
    const { square, value, plies } = verdict
    notes[square] = { kind: endingKind(value), plies, reason: findReason(rules, moves, verdict) }
  }
  const highest = Math.max(...all.map(merit))
  const best = PREFERRED.filter((square) =>
    all.some((verdict) => verdict.square === square && merit(verdict) === highest),
  )
  const [square] = best
  if (square === undefined) return { notes, best, lines: [] }

  const lines = explainMove(rules, moves, square)
  const isAllTheSame = highest === 0 && best.length === all.length && best.length > 1 && lines.length === 0
  if (!isAllTheSame) return { notes, best, lines }
  return { notes: { [square]: { kind: 'suggested', reason: { code: 'asGoodAsAny' } } }, best, lines }
}

/** Whether the other player could win with their very next move, after this one. */
function losesNext(rules: Rules, moves: readonly number[], square: number): boolean {
  const them = otherSide(sideToMove(moves))
  const played = [...moves, square]
  return rules.after(played).legal.some((reply) => rules.after([...played, reply]).outcome?.winner === them)
}

function gridThreats(rules: Rules, moves: readonly number[]): Notes {
  const board = new PatternBoard(rules, GRID_WEIGHTS)
  for (const move of moves) board.place(move)
  const notes: Notes = {}
  for (const square of rules.after(moves).legal) {
    const kind = THREAT[board.codes[2 * square + 1 - board.side] ?? 0]
    if (kind === MAKES_FIVE) notes[square] = { kind: 'threat', reason: { code: 'theyComplete' } }
    else if (kind === MAKES_OPEN_FOUR) notes[square] = { kind: 'threat', reason: { code: 'theyFork' } }
  }
  return notes
}

function ultimateThreats(rules: Rules, moves: readonly number[]): Notes {
  const them = otherSide(sideToMove(moves))
  const { squares, legal } = rules.after(moves)
  const notes: Notes = {}
  for (const square of legal) {
    const cells = Array.from({ length: 9 }, (_, cell) =>
      cell === cellOf(square) ? them : squares[squareAt(boardOf(square), cell)],
    )
    if (lineThrough(THREE, cells, cellOf(square)))
      notes[square] = { kind: 'threat', reason: { code: 'theyTakeBoard' } }
    if (losesNext(rules, moves, square)) notes[square] = { kind: 'trap', reason: { code: 'sendsThemToWin' } }
  }
  return notes
}

/** The most important thing that is true of the engine's move. `existing` is what was already noted of its square. */
function suggestionReason(
  rules: Rules,
  moves: readonly number[],
  { square, score }: Finding,
  lines: Line[],
  existing: Note | undefined,
): Reason {
  const count = (kind: Line['kind']): number => lines.filter((line) => line.kind === kind).length
  if (rules.after([...moves, square]).outcome?.winner === sideToMove(moves)) return { code: 'endsGame' }
  if (losesNext(rules, moves, square)) return { code: 'losesNext' }
  // Only in Ultimate can a move complete a line without ending the game.
  if (count('win') > 0) return { code: 'takesBoard' }
  if (count('attack') > 1) return { code: 'forks' }
  if (isDecided(score) && score > 0) return { code: 'forcesLine' }
  return { code: existing?.kind === 'threat' ? 'blocksThreat' : 'looksStrongest' }
}

/** Exact for every square on 3 x 3. On a larger board, one suggestion and the immediate threats. */
export function findHint(request: MoveRequest, isTimeUp: () => boolean): Hint {
  const rules = rulesFor(request.board)
  if (isSolved(rules)) return exactHint(rules, request.moves)

  const notes = (rules.id === 'ultimate' ? ultimateThreats : gridThreats)(rules, request.moves)
  const finding = searchBoard({ ...request, level: 'best' }, isTimeUp)
  const { square } = finding
  const lines = explainMove(rules, request.moves, square)
  const reason = suggestionReason(rules, request.moves, finding, lines, notes[square])
  notes[square] = { kind: 'suggested', reason }
  return { notes, best: [square], lines }
}
