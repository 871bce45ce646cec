import { hash } from '#machines/core/hash.ts'
import type { Match } from './match.ts'
import { formatMoves } from './notation.ts'
import { LEVELS, otherMark, playerFor, type Level, type Mark, type Player, type Settings } from './players.ts'
import { rulesFor } from './rules/boards.ts'
import { sideToMove, type Position, type Side } from './rules/types.ts'
import type { Cue, Result } from '#machines/core/game.ts'

export const ORIGINS = ['local', 'link', 'finishedLink'] as const

export type Mover = 'person' | 'computer' | 'friend'

export interface Round {
  id: string
  /** Whether it began on this device or was opened from a link, and whether that link's game was over. */
  origin: (typeof ORIGINS)[number]
  first: Mark
  moves: readonly number[]
  /** Moves taken back, the next to redo first. */
  undone: readonly number[]
  /** Whether undo or a hint has been used. */
  assisted: boolean
  /** Whether its ending belongs in the statistics. That of a practice round does not. */
  eligible: boolean
  /** The moves of the ending that was recorded, if any. A round that is taken back and ends again counts only once. */
  recorded: string | null
  /** Only a round against a friend on another device has this. */
  match?: Match
  resigned?: Mark
}

/** A round with the settings that it is played under. */
export interface GameState {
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
  resigned?: Mark
}

/** What an engine needs to choose a move. */
export interface MoveRequest {
  board: string
  moves: readonly number[]
  level: Level
  seed: number
}

/** When the players alternate, the start passes on only after a round that had a move. */
export function newRound(id: string, { starts }: Settings, previous?: Round): Round {
  const alternate = previous?.moves.length ? otherMark(previous.first) : (previous?.first ?? 'X')
  return {
    id,
    origin: 'local',
    first: starts === 'alternate' ? alternate : starts,
    moves: [],
    undone: [],
    assisted: false,
    eligible: true,
    recorded: null,
  }
}

const positions = new WeakMap<Round, Position>()

/** Remembered for each round, as guards and views ask many times a move. */
export function currentPosition({ settings, round }: GameState): Position {
  const position = positions.get(round) ?? rulesFor(settings.board).after(round.moves)
  positions.set(round, position)
  return position
}

export const markForSide = ({ first }: Pick<Round, 'first'>, side: Side): Mark =>
  side === 0 ? first : otherMark(first)

export const markToMove = (round: Pick<Round, 'first' | 'moves'>): Mark =>
  markForSide(round, sideToMove(round.moves))

export const isOver = (game: GameState): boolean =>
  game.round.resigned !== undefined || currentPosition(game).outcome !== null

/** The settings as they apply to this round. In a match, the first player is whichever seat this device has. */
export function tableSettings({ settings, round: { match } }: GameState): Settings {
  if (!match) return settings
  const symbol = match.mark ?? 'X'
  const names =
    match.kind === 'live' ? ([match.names[symbol], match.names[otherMark(symbol)]] as const) : settings.names
  return { ...settings, symbol, names }
}

export function findWinner(game: GameState): Mark | null {
  if (game.round.resigned) return otherMark(game.round.resigned)
  const side = currentPosition(game).outcome?.winner ?? null
  return side === null ? null : markForSide(game.round, side)
}

export const isComputer = (settings: Settings, mark: Mark): boolean => 'level' in playerFor(settings, mark)

export const isComputersTurn = ({ settings, round }: GameState): boolean =>
  isComputer(settings, markToMove(round))

const hasBeatenComputer = (game: GameState): boolean =>
  game.settings.opponent !== 'friend' && findWinner(game) === game.settings.symbol

/** The level above the one that a person has just beaten, if there is one. */
export const findNextLevel = (game: GameState): Level | undefined =>
  hasBeatenComputer(game)
    ? LEVELS[LEVELS.findIndex((level) => level === game.settings.opponent) + 1]
    : undefined

/** Who may make the next move: a person at this device, the computer, or a friend on another device. */
export function nextMover(game: GameState): Mover {
  const { match } = game.round
  if (match) return match.mark === markToMove(game.round) ? 'person' : 'friend'
  return isComputersTurn(game) ? 'computer' : 'person'
}

export const isUnderWay = (game: GameState): boolean => game.round.moves.length > 0 && !isOver(game)

/** Whether these changes need a new round. New names never do, and a new starter does only before the first move. */
export function changesGame({ settings, round }: GameState, changes: Partial<Settings>): boolean {
  const differs = (key: keyof Settings): boolean => key in changes && changes[key] !== settings[key]
  return (
    differs('board') ||
    differs('opponent') ||
    // A friend at this device is another opponent than the one in a match.
    (round.match !== undefined && 'opponent' in changes) ||
    differs('symbol') ||
    (differs('starts') && round.moves.length === 0 && !round.match)
  )
}

/** A link's position can be tried against anyone. Any other round belongs to its board and its players. */
export const keepsRound = (game: GameState, changes: Partial<Settings>): boolean =>
  game.round.origin !== 'local' && isUnderWay(game) && !changes.board

/** Whether the round is unfinished, and a person has moved in it. */
export const hasOwnMoves = (game: GameState): boolean =>
  isUnderWay(game) && game.round.moves.length > (isComputer(game.settings, game.round.first) ? 1 : 0)

/** Whether these changes would leave a match, or end an unfinished round in which a person has moved. */
export function losesMoves(game: GameState, changes: Partial<Settings>): boolean {
  const isAtStake = game.round.match !== undefined || hasOwnMoves(game)
  return isAtStake && changesGame(game, changes) && !keepsRound(game, changes)
}

/** The sound for the move just made. */
export function moveCue(game: GameState): Cue {
  const winner = findWinner(game)
  const loser = winner && otherMark(winner)
  if (winner) return isComputer(game.settings, winner) || game.round.match?.mark === loser ? 'lose' : 'win'
  if (currentPosition(game).outcome) return 'tie'
  return markToMove(game.round) === 'O' ? 'warm' : 'cool'
}

export function createMoveRequest({ settings, round }: GameState): MoveRequest {
  const { board, opponent } = settings
  const level = opponent === 'friend' ? 'best' : opponent
  return { board, level, moves: round.moves, seed: hash(`${round.id} ${round.moves.join()}`) }
}

/** Why a finished round's ending is not in the statistics. It is undefined if the ending is there. */
export function whyNotCounted({
  settings,
  round,
}: GameState): 'retried' | 'finishedLink' | 'takenOver' | 'practice' | undefined {
  if (round.match) return undefined
  if (round.recorded)
    return round.recorded === formatMoves(rulesFor(settings.board), round.moves) ? undefined : 'retried'
  if (round.origin === 'finishedLink') return 'finishedLink'
  return round.origin === 'link' && settings.opponent !== 'friend' ? 'takenOver' : 'practice'
}

export function toResult(game: GameState): Result<Finished> {
  const { settings, round } = game
  const moves = formatMoves(rulesFor(settings.board), round.moves)
  return {
    // A round restored in two places is one game if it ends the same way, and two if it does not.
    // A match has only one history.
    id: round.match ? round.id : `${round.id}.${hash(moves).toString(36)}`,
    data: {
      board: settings.board,
      first: round.first,
      moves,
      X: playerFor(tableSettings(game), 'X'),
      O: playerFor(tableSettings(game), 'O'),
      winner: findWinner(game),
      assisted: round.assisted,
      ...(round.resigned && { resigned: round.resigned }),
    },
  }
}
