import { countBits, lowestBit } from '../bits.ts'
import {
  ALL,
  ANY,
  CELLS,
  CLOSED,
  COMPLETES,
  decisiveBoards,
  freeCells,
  HAS_LINE,
  LINES,
  RIPE,
  SIDE,
  TARGET,
} from './board.ts'
import type { ULTIMATE_WEIGHTS } from './weights.ts'

export type Weights = typeof ULTIMATE_WEIGHTS

/** Scores the position at `at` for the side to move, in hundredths of the log-odds of winning. */
export type Evaluate = (rows: Int32Array, at: number) => number

const CORNERS = 0o505
const CENTRE = 0o020

/** A small board's number is `TERNARY[mine] + 2 * TERNARY[theirs]`. */
const TERNARY = Uint16Array.from({ length: 512 }, (_, marks) => parseInt(marks.toString(2), 3))
const COUNT = Uint8Array.from({ length: 512 }, (_, marks) => countBits(marks))

/** How strong one side's claim to an open small board is; a tie's claim is 1. */
function claim(mine: number, theirs: number, w: Weights): number {
  let open = 0
  let begun = 0
  for (const line of LINES) {
    if (line & theirs) continue
    open++
    if (COUNT[line & mine] === 1) begun++
  }
  if (open === 0) return 0
  const threats = COUNT[COMPLETES[mine]! & ~(mine | theirs)]!
  return Math.exp(
    w.claim +
      w.claimOpenLine * open +
      w.claimBegunLine * begun +
      w.claimThreat * Math.min(threats, 1) +
      w.claimFork * Number(threats > 1) +
      w.claimCentre * COUNT[mine & CENTRE]! +
      w.claimCorner * COUNT[mine & CORNERS]! +
      w.claimMark * COUNT[mine]!,
  )
}

/** For every small board, the chance that the first side ends up winning it. */
function chanceTable(w: Weights): Float32Array {
  const chances = new Float32Array(3 ** 9)
  for (let mine = 0; mine <= ALL; mine++) {
    const rest = ALL & ~mine
    // Every subset of the remaining cells, down to the empty one.
    for (let theirs = rest, more = true; more; more = theirs > 0, theirs = (theirs - 1) & rest) {
      const ours = claim(mine, theirs, w)
      const chance = HAS_LINE[theirs] ? 0 : HAS_LINE[mine] ? 1 : ours / (1 + ours + claim(theirs, mine, w))
      chances[TERNARY[mine]! + 2 * TERNARY[theirs]!] = chance
    }
  }
  return chances
}

/**
 * Each side has a chance of winning each small board, and a line is as likely as its three boards
 * together. The rest weighs where the two sides can be sent.
 */
export function createEvaluate(w: Weights): Evaluate {
  const table = chanceTable(w)
  const [ours, theirs] = [new Float64Array(9), new Float64Array(9)]

  function prospects(p: Float64Array): number {
    const a = p[0]!,
      b = p[1]!,
      c = p[2]!,
      d = p[3]!,
      e = p[4]!,
      f = p[5]!,
      g = p[6]!,
      h = p[7]!,
      i = p[8]!
    const edges = a * b * c + g * h * i + a * d * g + c * f * i
    const lines = edges + e * (w.middleLine * (d * f + b * h) + w.diagonalLine * (a * i + c * g))
    const root = Math.sqrt(Math.abs(lines))
    const boards = w.centreBoard * e + w.cornerBoard * (a + c + g + i) + w.edgeBoard * (b + d + f + h)
    return w.lines * lines + w.linesRoot * root + w.anyLine * (root / (root + 0.05)) + boards
  }

  function favour(board: number, by: number): void {
    if (ours[board]! > 0) ours[board]! += by * (1 - ours[board]!)
    theirs[board]! *= 1 - by
  }

  return (rows, at) => {
    const side = rows[at + SIDE]!
    const other = side ^ 1
    for (let board = 0; board < 9; board++) {
      const mine = TERNARY[rows[at + CELLS + 9 * side + board]!]!
      const yours = TERNARY[rows[at + CELLS + 9 * other + board]!]!
      ours[board] = table[mine + 2 * yours]!
      theirs[board] = table[yours + 2 * mine]!
    }
    const closed = rows[at + CLOSED]!
    const target = rows[at + TARGET]!
    const ripe = rows[at + RIPE + side]!
    const theirRipe = rows[at + RIPE + other]!
    const decisive = COUNT[decisiveBoards(rows, at, side)]!
    const theirDecisive = decisiveBoards(rows, at, other)
    const late = COUNT[closed]! / 4

    let score =
      w.tempo + w.tempoLate * late + (w.ripe + w.ripeLate * late) * (COUNT[ripe]! - COUNT[theirRipe]!)
    if (decisive > 0) score += w.decisive + w.decisiveLate * late + w.decisiveMore * (decisive - 1)
    if (theirDecisive > 0)
      score -= w.theirDecisive + w.decisiveLate * late + w.decisiveMore * (COUNT[theirDecisive]! - 1)
    if (target === ANY) {
      score += w.freeMove + w.freeMoveLate * late
      for (let left = ripe; left !== 0; left &= left - 1) favour(lowestBit(left), w.favourFree / COUNT[ripe]!)
    } else {
      const free = freeCells(rows, at, target)
      const winning = COMPLETES[rows[at + CELLS + 9 * side + target]!]! & free
      const safe = COUNT[free & ~(closed | theirRipe)]!
      favour(
        target,
        winning === 0
          ? w.favourTarget
          : winning & ~(closed | theirRipe | (1 << target))
            ? w.favourSafeWin
            : w.favourWin,
      )
      score +=
        safe === 0 ? ((free & ~closed) === 0 ? w.mustFree : w.noSafeMove) : w.safeMoves * Math.min(safe, 4)
      if (theirDecisive > 0 && (free & ~(closed | theirDecisive)) === 0) score += w.cornered
    }
    return 100 * (score + prospects(ours) - prospects(theirs))
  }
}
