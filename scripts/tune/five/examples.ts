import { Board } from '#machines/tic-tac-toe/opponent/five/board.ts'
import { FourSearch } from '#machines/tic-tac-toe/opponent/five/fours.ts'
import { Geometry } from '#machines/tic-tac-toe/opponent/five/geometry.ts'
import { listMoves, pressureOn } from '#machines/tic-tac-toe/opponent/five/moves.ts'
import { clashOf, placingOf } from '#machines/tic-tac-toe/opponent/five/promise.ts'
import { MAKES_FIVE } from '#machines/tic-tac-toe/opponent/five/shapes.ts'
import { addStone } from '#machines/tic-tac-toe/opponent/five/stretches.ts'
import { settledScore } from '#machines/tic-tac-toe/opponent/five/threats.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { isDecided } from '#machines/tic-tac-toe/opponent/table.ts'
import type { Game } from './games.ts'
import { gomoku } from './openings.ts'

/** The first `stones` moves of a game. */
interface Position {
  moves: readonly number[]
  stones: number
  pressure: number
}

export interface Valued extends Position {
  /** The chance that the side to move wins. */
  target: number
}

export interface Choice extends Position {
  /** Each move on offer as its square and its two settings, with the one that the search chose first. */
  offers: Uint16Array
}

/** How much of a position's target comes from the next one's, and how much from its own search. */
const HINDSIGHT = 0.9

const geometry = new Geometry(gomoku)
const stretches = geometry.layout.empty.slice()

/** The stretches of a position, in an array that the next call reuses. */
export function stretchesOf({ moves, stones }: Position): Uint16Array {
  stretches.set(geometry.layout.empty)
  for (let ply = 0; ply < stones; ply++) addStone(stretches, geometry.layout, moves[ply]!, 1 + (ply % 2))
  return stretches
}

const list = new Int32Array(geometry.size)

function offersOf(board: Board, pressure: number, chosen: number): Uint16Array {
  const others = list.subarray(0, listMoves(board, pressure, list, 0)).filter((square) => square !== chosen)
  const offers = new Uint16Array(3 * (others.length + 1))
  for (let at = 0; at <= others.length; at++) {
    const square = others[at - 1] ?? chosen
    offers[3 * at] = square
    offers[3 * at + 1] = clashOf(board, pressure, square)
    offers[3 * at + 2] = placingOf(board, square)
  }
  return offers
}

/** What the two networks can learn from these games. Positions that threats decide teach neither. */
export function examplesFrom(games: Iterable<Game>): { values: Valued[]; choices: Choice[] } {
  const board = new Board(geometry)
  const fours = new FourSearch(board)
  const values: Valued[] = []
  const choices: Choice[] = []
  for (const { moves, scores, best, result } of games) {
    board.show(moves)
    let target = board.side === 0 ? result : 1 - result
    for (let turn = scores.length - 1; turn >= 0; turn--) {
      board.takeBack()
      const { stones } = board
      const [score, chosen] = [scores[turn]!, best[turn]!]
      // What followed a detour says nothing about the position before it.
      const hindsight = chosen === moves[stones] ? HINDSIGHT : 0
      target = hindsight * (1 - target) + (1 - hindsight) * winChance(score)
      if (board.has(board.side ^ 1, MAKES_FIVE) || settledScore(board, 0) !== 0 || fours.run(0) > 0) continue
      const pressure = pressureOn(board)
      values.push({ moves, stones, pressure, target })
      if (score > 0 || !isDecided(score))
        choices.push({ moves, stones, pressure, offers: offersOf(board, pressure, chosen) })
    }
  }
  return { values, choices }
}
