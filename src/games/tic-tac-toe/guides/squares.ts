import * as v from 'valibot'
import type { Notes } from '#machines/tic-tac-toe/coach/types.ts'
import type { PlayEvent } from '#machines/tic-tac-toe/events.ts'
import { currentPosition, isComputersTurn, markForSide, type GameState } from '#machines/tic-tac-toe/round.ts'
import { rulesFor } from '#machines/tic-tac-toe/rules/boards.ts'
import { t } from '../text/guide.ts'

// The charts count squares from 0. These give them, and take them, by the names that players know.

/** The most squares to offer. A larger board offers the last one played, and the free ones nearest to it. */
const MOST_OFFERED = 9

/** The paths that hold a square: a move, a move in a list, an engine's choice or the coach's. */
const SQUARE = /^event\.(square|output)$|\.(moves|undone|best)\.\d+$|\.best$/

const namesFor = ({ settings }: GameState): readonly string[] => rulesFor(settings.board).names

export const nameSquare = (game: GameState, square: number): string =>
  namesFor(game)[square] ?? String(square + 1)

export function translateSquares(path: string, value: unknown, game: GameState): string | undefined {
  if (typeof value === 'number') return SQUARE.test(path) ? nameSquare(game, value) : undefined
  if (!path.endsWith('.notes')) return undefined
  return Object.entries(value as Notes)
    .map(([square, note]) => `${nameSquare(game, Number(square))}: ${note?.kind}`)
    .join(', ')
}

/** A whole game in one line, by the names of its own board. */
export function summariseGame(game: GameState): string {
  const { board } = game.settings
  const moves = game.round.moves.map((square) => nameSquare(game, square)).join(', ')
  return moves ? t('value.round', { board, moves }) : t('value.newRound', { board })
}

/** A name that is not on the board goes on as it was typed, so that the chart's own guard refuses it. */
export function squareSchema(game: GameState): v.GenericSchema {
  const names = namesFor(game)
  const expected = t('expected.square', { example: nameSquare(game, Math.floor(names.length / 2)) })
  return v.pipe(
    v.union([v.string(), v.number()], expected),
    v.transform((typed) => String(typed).trim().toLowerCase()),
    v.regex(/^-?[a-z]?\d{1,4}$/, expected),
    v.transform((name) => (names.includes(name) ? names.indexOf(name) : name)),
  )
}

export function squaresToOffer(game: GameState): number[] {
  const { names, width } = rulesFor(game.settings.board)
  if (names.length <= MOST_OFFERED) return [...names.keys()]
  const last = game.round.moves.at(-1) ?? Math.floor(names.length / 2)
  const distance = (square: number): number =>
    Math.hypot((square % width) - (last % width), Math.floor(square / width) - Math.floor(last / width))
  const nearest = currentPosition(game).legal.toSorted((a, b) => distance(a) - distance(b))
  return [...new Set([last, ...nearest])].slice(0, MOST_OFFERED).sort((a, b) => a - b)
}

/** Says which part of the guard `isLegal` a refused move failed. */
export function whyIllegal(game: GameState, { square, by }: PlayEvent): string {
  const { squares, legal } = currentPosition(game)
  const side = squares[square]
  if (!(square in namesFor(game))) return t('illegal.offBoard')
  if (side !== undefined)
    return t('illegal.taken', { square: nameSquare(game, square), mark: markForSide(game.round, side) })
  if (!legal.includes(square)) return t('illegal.otherBoard', { square: nameSquare(game, square) })
  return by !== 'computer' && isComputersTurn(game) ? t('illegal.computersTurn') : t('illegal.personsTurn')
}
