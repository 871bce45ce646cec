import { hash } from '#machines/core/hash.ts'
import { formatMoves } from './notation.ts'
import { otherMark, playerOf, type Level, type Mark, type Player, type Settings } from './players.ts'
import { rulesOf } from './rules/boards.ts'
import { sideToMove, type Position, type Side } from './rules/types.ts'
import type { Cue, Result } from '#machines/core/game.ts'

export interface Round {
  id: string
  first: Mark
  moves: readonly number[]
  /** Moves taken back, the next to redo first. */
  undone: readonly number[]
  /** Whether undo or a hint has been used. */
  assisted: boolean
  /** Whether the ending is still to be recorded. */
  counts: boolean
}

/** A round with the settings that it is played under. */
export interface Table {
  settings: Settings
  round: Round
}

export interface Finished {
  board: string
  first: Mark
  moves: string
  X: Player
  O: Player
  winner: Mark | null
  assisted: boolean
}

/** What the computer is asked. */
export interface Question {
  board: string
  moves: readonly number[]
  level: Level
  seed: number
}

/** Under "alternate" the start passes on only once a round has had a move. */
export function newRound(id: string, { starts }: Settings, previous?: Round): Round {
  const alternate = previous?.moves.length ? otherMark(previous.first) : (previous?.first ?? 'X')
  return {
    id,
    first: starts === 'alternate' ? alternate : starts,
    moves: [],
    undone: [],
    assisted: false,
    counts: true,
  }
}

const positions = new WeakMap<Round, Position>()

/** Remembered for each round, as guards and views ask many times a move. */
export function positionOf({ settings, round }: Table): Position {
  const position = positions.get(round) ?? rulesOf(settings.board).after(round.moves)
  positions.set(round, position)
  return position
}

export const markOf = ({ first }: Pick<Round, 'first'>, side: Side): Mark =>
  side === 0 ? first : otherMark(first)

export const markToMove = (round: Round): Mark => markOf(round, sideToMove(round.moves))

export const isTurnOf = (table: Table, mark: Mark): boolean =>
  markToMove(table.round) === mark && positionOf(table).outcome === null

export function winnerOf(table: Table): Mark | null {
  const side = positionOf(table).outcome?.winner ?? null
  return side === null ? null : markOf(table.round, side)
}

export const isComputer = (settings: Settings, mark: Mark): boolean => 'level' in playerOf(settings, mark)

export const isUnderWay = (table: Table): boolean =>
  table.round.moves.length > 0 && positionOf(table).outcome === null

/** A round from a link has an id that begins with this. */
export const LINKED = 'link'

/** Whether a link is a reply by message, which only adds moves to the present game between two people. */
export const carriesOn = (link: Table, { settings, round }: Table): boolean =>
  settings.opponent === 'friend' &&
  settings.board === link.settings.board &&
  round.first === link.round.first &&
  round.moves.every((square, ply) => link.round.moves[ply] === square)

/** Names can change freely, and the starter once there has been a move. */
export function changesGame({ settings, round }: Table, changes: Partial<Settings>): boolean {
  const differs = (key: keyof Settings): boolean => key in changes && changes[key] !== settings[key]
  return (
    differs('board') ||
    differs('opponent') ||
    differs('symbol') ||
    (differs('starts') && round.moves.length === 0)
  )
}

/** The sound for the move just made. */
export function cueFor(table: Table): Cue {
  const winner = winnerOf(table)
  if (winner) return isComputer(table.settings, winner) ? 'lose' : 'win'
  return positionOf(table).outcome ? 'tie' : markToMove(table.round) === 'O' ? 'warm' : 'cool'
}

export function questionFor({ settings, round }: Table): Question {
  const { board, opponent } = settings
  const level = opponent === 'friend' ? 'best' : opponent
  return { board, level, moves: round.moves, seed: hash(`${round.id} ${round.moves.join()}`) }
}

export function resultOf(table: Table): Result<Finished> {
  const { settings, round } = table
  const moves = formatMoves(rulesOf(settings.board), round.moves)
  return {
    // A round restored in two places is one game if it ends the same way, and two if it does not.
    id: `${round.id}.${hash(moves).toString(36)}`,
    data: {
      board: settings.board,
      first: round.first,
      moves,
      X: playerOf(settings, 'X'),
      O: playerOf(settings, 'O'),
      winner: winnerOf(table),
      assisted: round.assisted,
    },
  }
}
