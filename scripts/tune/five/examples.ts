import { Board } from '#machines/tic-tac-toe/opponent/five/board.ts'
import { moverTally, raceTally, waiterTally } from '#machines/tic-tac-toe/opponent/five/evaluation.ts'
import { FourSearch } from '#machines/tic-tac-toe/opponent/five/fours.ts'
import { Geometry } from '#machines/tic-tac-toe/opponent/five/geometry.ts'
import type { Model } from '#machines/tic-tac-toe/opponent/five/model.ts'
import {
  clashSetting,
  FACING_THREE,
  listMoves,
  ownSetting,
  pressureOn,
  squareOf,
  theirSetting,
} from '#machines/tic-tac-toe/opponent/five/moves.ts'
import { TWO } from '#machines/tic-tac-toe/opponent/five/patterns.ts'
import { BEST_PATTERN, MAKES_FIVE, SHAPES } from '#machines/tic-tac-toe/opponent/five/shapes.ts'
import { settledScore } from '#machines/tic-tac-toe/opponent/five/threats.ts'
import { winChance } from '#machines/tic-tac-toe/opponent/search.ts'
import { isDecided } from '#machines/tic-tac-toe/opponent/table.ts'
import { gomoku, type Game } from './games.ts'

/*
 * An example is a list of features. They are numbered with the shapes of the side to move first, then the
 * other side's shapes, then the tallies or the settings.
 */
export const OTHER_SHAPES = SHAPES.length
export const EXTRAS = 2 * SHAPES.length
export const FEATURES_PER_MOVE = 5

export interface Valued {
  features: Uint16Array
  /** The chance that the side to move wins. */
  target: number
}

/** The features of each move that was on offer, with the chosen one first. */
export type Choice = Uint16Array

/** How much of a position's target comes from the next one's, and how much from its own search. */
const HINDSIGHT = 0.75

function positionFeatures(board: Board): Uint16Array {
  const features = [moverTally(board), waiterTally(board), raceTally(board)].map((tally) => EXTRAS + tally)
  for (let square = 0; square < board.size; square++) {
    if (!board.isFree(square)) continue
    const own = board.shape(square, board.side)
    const theirs = board.shape(square, board.side ^ 1)
    if (BEST_PATTERN[own]! >= TWO) features.push(own)
    if (BEST_PATTERN[theirs]! >= TWO) features.push(OTHER_SHAPES + theirs)
  }
  return Uint16Array.from(features)
}

const list = new Int32Array(gomoku.names.length)

function choiceFeatures(board: Board, chosen: number): Choice {
  const pressure = pressureOn(board)
  const others = [...list.subarray(0, listMoves(board, pressure, -1, list, 0))]
    .map(squareOf)
    .filter((square) => square !== chosen)
  const spacing = (back: number, square: number): number =>
    board.geometry.spacings[board.size * board.moves[Math.max(0, board.stones - back)]! + square]!
  const features = new Uint16Array(FEATURES_PER_MOVE * (others.length + 1))
  for (const [index, square] of [chosen, ...others].entries()) {
    const own = board.shape(square, board.side)
    const theirs = board.shape(square, board.side ^ 1)
    const at = FEATURES_PER_MOVE * index
    features[at] = own
    features[at + 1] = OTHER_SHAPES + theirs
    features[at + 2] = EXTRAS + clashSetting(pressure, BEST_PATTERN[own]!, BEST_PATTERN[theirs]!)
    features[at + 3] = EXTRAS + ownSetting(spacing(2, square), BEST_PATTERN[own]!)
    features[at + 4] = EXTRAS + theirSetting(spacing(1, square), BEST_PATTERN[theirs]!)
  }
  return features
}

/** What the evaluation and the move order can learn from these games. Positions that threats decide teach neither. */
export function examplesFrom(games: Iterable<Game>, model: Model): { values: Valued[]; choices: Choice[] } {
  const board = new Board(new Geometry(gomoku), model)
  const fours = new FourSearch(board)
  const values: Valued[] = []
  const choices: Choice[] = []
  for (const { moves, scores, result } of games) {
    board.show(moves)
    let target = board.side === 0 ? result : 1 - result
    for (const score of scores.toReversed()) {
      board.takeBack()
      target = HINDSIGHT * (1 - target) + (1 - HINDSIGHT) * winChance(score)
      if (board.has(board.side ^ 1, MAKES_FIVE) || settledScore(board, 0) !== 0 || fours.run(0) > 0) continue
      if (pressureOn(board) !== FACING_THREE) values.push({ features: positionFeatures(board), target })
      if (score > 0 || !isDecided(score)) choices.push(choiceFeatures(board, moves[board.stones]!))
    }
  }
  return { values, choices }
}
