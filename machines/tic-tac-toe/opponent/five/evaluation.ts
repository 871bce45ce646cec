import type { Board } from './board.ts'
import { CHANNELS, rectify, TOP_BITS, WORDS } from './channels.ts'
import type { Model } from './model.ts'
import { DEAD } from './patterns.ts'
import { addStone, amountOf, PATTERN, placeOf, STRETCHES } from './stretches.ts'

/*
 * The network that judges a position. Its inputs are each channel's total over the free squares, first as the side
 * to move sees them and then as the other side does. A hidden layer weighs those, with biases that depend on the
 * pressure, and the score is a weighted sum of the hidden units that are above zero.
 */
export const INPUTS = 2 * CHANNELS
export const UNITS = 8
/** How many of the weighted sum make one point of a score. */
export const POINT = 2 ** 16

/** No guess may be mistaken for a forced win. */
const MOST = 3000

/*
 * A side's room is the number of stretches around free squares in which it can still make five. The network has
 * learned little of crowded or narrow boards, so a lead fades as the leader's room falls below this, down to a tie.
 */
const AMPLE_ROOM = 200
const ROOM_BITS = 16
/** By stretch: the room that it gives the first side, and above that the second. */
const ROOM = Int32Array.from(
  { length: STRETCHES },
  (_, stretch) =>
    Number(PATTERN[2 * stretch] !== DEAD) | (Number(PATTERN[2 * stretch + 1] !== DEAD) << ROOM_BITS),
)

const RECENT = 1 << 15

const EVEN_BYTES = 0x00ff00ff
/** The words of a stretch, for both sides. */
const ROW = 2 * WORDS

/** Judges a board. It catches up with the board only when asked, as most positions are settled by their threats. */
export class Evaluation {
  /** The moves that have been followed, with their stretches and the squares that they took. */
  private stones = 0
  private readonly moves: Int16Array
  private readonly stretches: Uint16Array
  private readonly taken: Uint8Array
  /** By `INPUTS * stones + CHANNELS * side + channel`. */
  private readonly totals: Float64Array
  /** By `stones`, the sum of `ROOM`. */
  private readonly rooms: Int32Array
  /** For each word of a row, the changes to its even bytes and to its odd bytes, sixteen bits apiece. */
  private readonly changes = new Int32Array(2 * ROW)
  /** The check and the score of recent positions, as each deeper search meets many of them again. */
  private readonly recent = new Int32Array(2 * RECENT)

  constructor(
    private readonly board: Board,
    private readonly model: Model,
  ) {
    this.moves = new Int16Array(board.size)
    this.stretches = board.geometry.layout.empty.slice()
    this.taken = new Uint8Array(board.size)
    this.totals = new Float64Array(INPUTS * (board.size + 1))
    this.rooms = new Int32Array(board.size + 1)
    for (const stretch of this.stretches) this.rooms[0]! += ROOM[stretch]!
  }

  /** For the side to move, in hundredths of the log-odds of winning. `pressure` must be the board's. */
  score(pressure: number): number {
    const { board, recent } = this
    const at = 2 * (board.slot & (RECENT - 1))
    if (recent[at] !== board.check) {
      this.catchUp()
      recent[at] = board.check
      recent[at + 1] = this.weigh(pressure)
    }
    return recent[at + 1]!
  }

  private weigh(pressure: number): number {
    const { totals, stones } = this
    const { hidden, biases, outputs } = this.model.value
    const own = INPUTS * stones + CHANNELS * (stones & 1)
    const theirs = INPUTS * stones + CHANNELS * (~stones & 1)
    let sum = 0
    for (let unit = 0; unit < UNITS; unit++) {
      let level = biases[UNITS * pressure + unit]!
      for (let channel = 0, at = INPUTS * unit; channel < CHANNELS; channel++, at++)
        level += hidden[at]! * totals[own + channel]! + hidden[at + CHANNELS]! * totals[theirs + channel]!
      sum += ((level + Math.abs(level)) / 2) * outputs[unit]!
    }
    const leader = (stones & 1) ^ Number(sum < 0)
    const room = (this.rooms[stones]! >> (ROOM_BITS * leader)) & ((1 << ROOM_BITS) - 1)
    return Math.max(-MOST, Math.min(MOST, (sum / POINT) * Math.min(1, room / AMPLE_ROOM))) | 0
  }

  private catchUp(): void {
    const { board, moves } = this
    const shared = Math.min(this.stones, board.sharedWith(moves))
    while (this.stones > shared) {
      const square = moves[--this.stones]!
      addStone(this.stretches, board.geometry.layout, square, -1 - (this.stones & 1))
      this.taken[square] = 0
    }
    while (this.stones < board.stones) this.follow(board.moves[this.stones]!)
  }

  /** Works out the totals after a move from those before it, by the squares in line with it alone. */
  private follow(square: number): void {
    const { stretches, taken, totals, changes, stones } = this
    const { links, starts } = this.board.geometry.layout
    const { signals } = this.model.value
    const digit = 1 + (stones & 1)

    // The square itself no longer counts. Each byte's change is raised by its top bit, to keep it above zero.
    for (let word = 0; word < ROW; word++) {
      let sum = 0
      for (let place = 4 * square; place < 4 * square + 4; place++)
        sum = (sum + signals[ROW * stretches[place]! + word]!) | 0
      const change = TOP_BITS - rectify(sum)
      changes[2 * word] = change & EVEN_BYTES
      changes[2 * word + 1] = (change >>> 8) & EVEN_BYTES
    }
    let changed = 1
    let room = this.rooms[stones]!
    for (let place = 4 * square; place < 4 * square + 4; place++) room -= ROOM[stretches[place]!]!

    for (let at = starts[square]!, end = starts[square + 1]!; at < end; at++) {
      const place = placeOf(links[at]!)
      const before = stretches[place]!
      const after = (stretches[place] = before + digit * amountOf(links[at]!))
      if (taken[place >> 2] === 1) continue
      changed++
      room += ROOM[after]! - ROOM[before]!
      const second = ROW * stretches[place ^ 1]!
      const third = ROW * stretches[place ^ 2]!
      const fourth = ROW * stretches[place ^ 3]!
      for (let word = 0; word < ROW; word++) {
        const others = (signals[second + word]! + signals[third + word]! + signals[fourth + word]!) | 0
        const was = rectify((others + signals[ROW * before + word]!) | 0)
        const change = (rectify((others + signals[ROW * after + word]!) | 0) | TOP_BITS) - was
        changes[2 * word]! += change & EVEN_BYTES
        changes[2 * word + 1]! += (change >>> 8) & EVEN_BYTES
      }
    }

    for (let input = 0; input < INPUTS; input++) {
      const pair = changes[2 * (input >> 2) + (input & 1)]!
      const change = ((pair >> (8 * (input & 2))) & 0xffff) - 128 * changed
      totals[INPUTS * (stones + 1) + input] = totals[INPUTS * stones + input]! + change
    }
    this.rooms[stones + 1] = room
    taken[square] = 1
    this.moves[this.stones++] = square
  }
}
