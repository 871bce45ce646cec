import { PATTERNS, REACH } from './patterns.ts'
import { isBare, PATTERN, STONES, STRETCHES } from './stretches.ts'

/*
 * The first layer of both networks. A stretch, as one side sees it, gives a signal on each of twelve channels. A
 * square adds the signals of its four stretches, and keeps what is above zero.
 */
export const CHANNELS = 12
const LEAST_SIGNAL = -32
const MOST_SIGNAL = 31

/* A side's view of a stretch is its own stones and the free squares, up to the first obstacle each way. */
const HALF_VIEWS = 2 ** (REACH + 1) - 1
const VIEWS = (HALF_VIEWS * (HALF_VIEWS + 1)) / 2

function halfView(own: number, blocked: number, way: number): number {
  let view = 1
  for (let distance = 1; distance <= REACH; distance++) {
    const bit = REACH + way * distance
    if ((blocked >> bit) & 1) break
    view = 2 * view + ((own >> bit) & 1)
  }
  return view - 1
}

/** A view and its mirror image have the same number. */
function viewOf(seen: number): number {
  const behind = halfView(STONES[seen]!, STONES[seen ^ 1]!, -1)
  const ahead = halfView(STONES[seen]!, STONES[seen ^ 1]!, 1)
  const longer = Math.max(behind, ahead)
  return (longer * (longer + 1)) / 2 + Math.min(behind, ahead)
}

/**
 * A stretch as one side sees it is numbered `2 * stretch + side`. Its signals are the sum of three terms: that
 * side's view, the other's, and their two patterns. A rare stretch therefore learns from its relatives, and there are
 * far fewer weights to download.
 */
const TERMS_OF = new Uint16Array(3 * 2 * STRETCHES)
for (let seen = 0; seen < 2 * STRETCHES; seen++) {
  const view = viewOf(seen)
  TERMS_OF[3 * seen] = view
  TERMS_OF[3 * (seen ^ 1) + 1] = VIEWS + view
  TERMS_OF[3 * seen + 2] = 2 * VIEWS + PATTERNS * PATTERN[seen]! + PATTERN[seen ^ 1]!
}

/** Where the weight for a channel lies, in the first, second or third of those terms. */
export const weightIndex = (seen: number, term: number, channel: number): number =>
  CHANNELS * TERMS_OF[3 * seen + term]! + channel

export const sumOfTerms = (terms: Int32Array, seen: number, channel: number): number =>
  terms[weightIndex(seen, 0, channel)]! +
  terms[weightIndex(seen, 1, channel)]! +
  terms[weightIndex(seen, 2, channel)]!

/** Cuts a sum of terms to the limits of a signal. A stretch with no stone gives nothing above zero, so distant squares count for nothing. */
export const toSignal = (sum: number, seen: number): number =>
  Math.max(LEAST_SIGNAL, Math.min(isBare(seen >> 1) ? 0 : MOST_SIGNAL, sum))

/*
 * Four channels share a 32-bit word, a byte each, so that one addition serves all four. A byte holds a signal's
 * height above `LEAST_SIGNAL`. In the sum of four such bytes, the top bit then says that the sum is zero or more.
 */
export const WORDS = CHANNELS / 4
export const TOP_BITS = 0x80808080 | 0

/** Turns a word that holds the sum of four stretches into the four channels' outputs, from 0 to 124. */
export function rectify(sum: number): number {
  const tops = sum & TOP_BITS
  return sum & (tops - (tops >>> 7))
}

/** Returns `WORDS` words of signals for each `2 * stretch + side`, given `CHANNELS` weights for each term. */
export function packSignals(terms: Int32Array): Int32Array {
  const words = new Int32Array(2 * STRETCHES * WORDS)
  for (let seen = 0; seen < 2 * STRETCHES; seen++) {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const height = toSignal(sumOfTerms(terms, seen, channel), seen) - LEAST_SIGNAL
      words[WORDS * seen + (channel >> 2)]! |= height << (8 * (channel & 3))
    }
  }
  return words
}
