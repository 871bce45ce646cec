import * as v from 'valibot'
import type { Guide } from '#guides/guide.ts'
import type { Notes } from '#machines/tic-tac-toe/coach/types.ts'
import type { PlayEvent } from '#machines/tic-tac-toe/events.ts'
import {
  currentPosition,
  markForSide,
  markToMove,
  nextMover,
  type Round,
} from '#machines/tic-tac-toe/round.ts'
import { LARGEST, rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { t } from '../text/guide.ts'

// The charts count squares from 0. These give them, and take them, by the names that players know.

export const MOST_MOVES = LARGEST ** 2

/** The most squares to offer. A larger board offers the last one played, and the free ones nearest to it. */
const MOST_OFFERED = 9

/** The paths that hold a square: a move, a move in a list, an engine's choice or the coach's. */
const SQUARE = /^event\.(square|output)$|\.(moves|undone|best)\.\d+$|\.best$/

const namesFor = (round: Round): readonly string[] => rulesFor(round.board).names

export const nameSquare = (round: Round, square: number): string =>
  namesFor(round)[square] ?? String(square + 1)

export function translateSquares(path: string, value: unknown, round: Round): string | undefined {
  if (typeof value === 'number') return SQUARE.test(path) ? nameSquare(round, value) : undefined
  if (!path.endsWith('.notes')) return undefined
  return Object.entries(value as Notes)
    .map(([square, note]) => `${nameSquare(round, Number(square))}: ${note?.kind}`)
    .join(', ')
}

export const isRound = (value: unknown): value is Round =>
  typeof value === 'object' && value !== null && 'seats' in value

/** A whole game in one line, by the names of its own board. */
export function summariseRound(round: Round): string {
  const { board } = round
  const moves = round.moves.map((square) => nameSquare(round, square)).join(', ')
  return moves ? t('value.round', { board, moves }) : t('value.newRound', { board })
}

/** A name that is not on the board goes on as it was typed, so that the chart's own guard refuses it. */
export function squareSchema(round: Round): v.GenericSchema {
  const names = namesFor(round)
  const expected = t('expected.square', { example: nameSquare(round, Math.floor(names.length / 2)) })
  return v.pipe(
    v.union([v.string(), v.number()], expected),
    v.transform((typed) => String(typed).trim().toLowerCase()),
    v.regex(/^-?[a-z]?\d{1,4}$/, expected),
    v.transform((name) => (names.includes(name) ? names.indexOf(name) : name)),
  )
}

export function squaresToOffer(round: Round): number[] {
  const { names, width } = rulesFor(round.board)
  if (names.length <= MOST_OFFERED) return [...names.keys()]
  const last = round.moves.at(-1) ?? Math.floor(names.length / 2)
  const distance = (square: number): number =>
    Math.hypot((square % width) - (last % width), Math.floor(square / width) - Math.floor(last / width))
  const nearest = currentPosition(round).legal.toSorted((a, b) => distance(a) - distance(b))
  return [...new Set([last, ...nearest])].slice(0, MOST_OFFERED).sort((a, b) => a - b)
}

/** Says which part of the guard `isLegal` a move fails, if any. */
export function whyIllegal(round: Round, { square, by = 'person' }: PlayEvent): string | undefined {
  const { squares, legal } = currentPosition(round)
  // A name that is not on the board arrives as text, and "0" would pass for an index.
  if (!Number.isInteger(square) || !(square in namesFor(round))) return t('illegal.offBoard')
  const side = squares[square]
  if (side !== undefined)
    return t('illegal.taken', { square: nameSquare(round, square), mark: markForSide(round, side) })
  if (!legal.includes(square)) return t('illegal.otherBoard', { square: nameSquare(round, square) })
  const mover = nextMover(round)
  return by === mover ? undefined : t(`illegal.turnOf.${mover}`, { mark: markToMove(round) })
}

/** For an actor that holds a round. One in an event may be on another board, so each is given as one line. */
export const translateRounds: Guide['translate'] = (path, value, { context }) =>
  /^(context|event)\.(round|input)$/.test(path) && isRound(value)
    ? summariseRound(value)
    : translateSquares(path, value, (context as { round: Round }).round)
