import type { Board } from './board.ts'
import { CHANNELS, rectify, WORDS } from './channels.ts'
import { SPACINGS } from './geometry.ts'
import type { Model } from './model.ts'
import { PRESSURES } from './moves.ts'
import { THREATS } from './shapes.ts'

/*
 * The network that ranks moves. A move's promise, in hundredths of its log-odds of being best, is a weighted sum of
 * its square's channels, with weights that depend on the pressure, plus one weight for each of its two settings.
 */

/** The weighted sum has this many bits more than a promise. */
export const FINE_BITS = 3

const CLASHES = PRESSURES * THREATS * THREATS

/** The first setting: what each side threatens on the square, under this pressure. */
export const clashOf = (board: Board, pressure: number, square: number): number =>
  (pressure * THREATS + board.threat(square, board.side)) * THREATS + board.threat(square, board.side ^ 1)

/** The second setting: how the square lies to each side's last move. */
export function placingOf({ geometry, size, moves, stones }: Board, square: number): number {
  const theirs = geometry.spacings[size * moves[stones - 1]! + square]!
  const own = geometry.spacings[size * moves[Math.max(0, stones - 2)]! + square]!
  return CLASHES + SPACINGS * theirs + own
}

/* A ranked move is its square packed under its promise, so that moves compare as numbers. */
const SQUARE_BITS = 9
export const squareOf = (move: number): number => move & ((1 << SQUARE_BITS) - 1)
export const promiseOf = (move: number): number => move >> SQUARE_BITS
export const withBonus = (move: number, bonus: number): number => move + (bonus << SQUARE_BITS)

/** Turns the squares in a part of a list into ranked moves. */
export function addPromises(
  board: Board,
  model: Model,
  pressure: number,
  list: Int32Array,
  start: number,
  end: number,
): void {
  const { stretches, side } = board
  const { signals, outputs, settings } = model.promise
  for (let at = start; at < end; at++) {
    const square = list[at]!
    const first = WORDS * (2 * stretches[4 * square]! + side)
    const second = WORDS * (2 * stretches[4 * square + 1]! + side)
    const third = WORDS * (2 * stretches[4 * square + 2]! + side)
    const fourth = WORDS * (2 * stretches[4 * square + 3]! + side)
    let sum = settings[clashOf(board, pressure, square)]! + settings[placingOf(board, square)]!
    for (let word = 0; word < WORDS; word++) {
      const levels = rectify(
        (signals[first + word]! +
          signals[second + word]! +
          signals[third + word]! +
          signals[fourth + word]!) |
          0,
      )
      const channel = CHANNELS * pressure + 4 * word
      sum +=
        (levels & 255) * outputs[channel]! +
        ((levels >> 8) & 255) * outputs[channel + 1]! +
        ((levels >> 16) & 255) * outputs[channel + 2]! +
        (levels >> 24) * outputs[channel + 3]!
    }
    list[at] = ((sum >> FINE_BITS) << SQUARE_BITS) | square
  }
}
