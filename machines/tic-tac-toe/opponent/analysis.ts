import { isSolved, rulesFor } from '../rules/boards.ts'
import type { Rules } from '../rules/types.ts'
import { searchAsExpert } from './choose.ts'
import { winChance, type Effort, type Finding } from './search.ts'
import { bestVerdict, merit, verdicts } from './solver.ts'
import { isDecided, WIN } from './table.ts'

export interface AnalysisRequest {
  board: string
  moves: readonly number[]
  /** The least number of moves to look ahead. */
  depth: number
}

/** One of the best moves in a position. */
export interface Candidate {
  square: number
  /** The prospects of the side to move, from 0 (lost) to 1 (won). */
  chance: number
  /** How the game ends for that side and after how many moves, if the search has seen that far. */
  ending?: { kind: 'win' | 'tie' | 'loss'; plies: number }
  /** The play that is expected, beginning with this move. */
  line: number[]
}

export interface Analysis {
  /** The best first. There are fewer than three where a move wins at once or is forced, and none after the end. */
  candidates: Candidate[]
  depth: number
  /** True if looking further ahead would change nothing. */
  isFinal: boolean
}

const CANDIDATES = 3
const LONGEST_LINE = 9

/** Finds the best move that is not excluded, with the engine for this board. */
function searchToDepth(
  rules: Rules,
  moves: readonly number[],
  depth: number,
  excluded: number[] = [],
): Finding {
  const effort: Effort = { depth, excluded, blur: 0, random: () => 0, isTimeUp: () => false }
  return searchAsExpert(rules, moves, effort)
}

/** Plays on from a move, until the game ends or the line has this length. */
function followLine(
  rules: Rules,
  moves: readonly number[],
  square: number,
  length: number,
  findReply: (position: number[]) => number,
): number[] {
  const line = [square]
  while (line.length < length && !rules.after([...moves, ...line]).outcome)
    line.push(findReply([...moves, ...line]))
  return line
}

function solve(rules: Rules, moves: readonly number[]): Analysis {
  const findReply = (position: number[]): number => bestVerdict(verdicts(rules, position)).square
  const all = verdicts(rules, moves)
  const candidates = all
    .toSorted((a, b) => merit(b) - merit(a))
    .slice(0, CANDIDATES)
    .map(({ square, value, plies }): Candidate => ({
      square,
      chance: (value + 1) / 2,
      ending: { kind: value === 0 ? 'tie' : value > 0 ? 'win' : 'loss', plies },
      line: followLine(rules, moves, square, LONGEST_LINE, findReply),
    }))
  return { candidates, depth: all.length, isFinal: true }
}

/** Searches once for each candidate, without those already found, so that each has a true score and not a bound. */
function findBest(rules: Rules, moves: readonly number[], depth: number): Finding[] {
  const findings: Finding[] = []
  while (findings.length < CANDIDATES) {
    const excluded = findings.map(({ square }) => square)
    const finding = searchToDepth(rules, moves, depth, excluded)
    if (excluded.includes(finding.square)) break
    findings.push(finding)
  }
  return findings.toSorted((a, b) => b.score - a.score)
}

function toCandidate(rules: Rules, moves: readonly number[], { square, score, depth }: Finding): Candidate {
  // Each reply is searched as far as the move itself saw it, and at least far enough to notice a threat.
  const findReply = (position: number[]): number =>
    searchToDepth(rules, position, Math.max(2, depth - (position.length - moves.length))).square
  const length = isDecided(score) ? LONGEST_LINE : Math.min(depth + 1, LONGEST_LINE)
  const candidate = {
    square,
    chance: winChance(score),
    line: followLine(rules, moves, square, length, findReply),
  }
  if (!isDecided(score)) return candidate
  return { ...candidate, ending: { kind: score > 0 ? 'win' : 'loss', plies: WIN - Math.abs(score) } }
}

/**
 * The best moves of a position. The depth asked for is searched however long that takes, and greater ones are begun
 * until the time is up. Asking again for one more than the answer's depth therefore deepens the analysis.
 */
export function analyse({ board, moves, depth: least }: AnalysisRequest, isTimeUp: () => boolean): Analysis {
  const rules = rulesFor(board)
  if (rules.after(moves).outcome) return { candidates: [], depth: 0, isFinal: true }
  if (isSolved(rules)) return solve(rules, moves)

  for (let depth = least; ; depth++) {
    const findings = findBest(rules, moves, depth)
    // An engine stops short of a depth only when it has nothing more to find.
    const isFinal = findings.every((finding) => isDecided(finding.score) || finding.depth < depth)
    if (isFinal || isTimeUp())
      return { candidates: findings.map((finding) => toCandidate(rules, moves, finding)), depth, isFinal }
  }
}
