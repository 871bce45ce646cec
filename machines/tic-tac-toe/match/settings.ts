import { byMark, otherMark, type Level, type Mark } from '../players.ts'
import { hasMoved, hasOwnMoves, isShared, isUnderWay, newRound, type Round } from '../round.ts'

/** How this device sets up its own games. The first name is also the player's in a match with a friend. */
export interface Settings {
  board: string
  /** The first player's name, then the second's. */
  names: readonly [string, string]
  /** The id that each has kept through a change of name. With null, it comes from the name: see here/people.ts. */
  ids: readonly [string | null, string | null]
  /** The first player's mark. The second player or the computer has the other. */
  symbol: Mark
  /** The mark that the first player held to begin with. It tells two players apart whose names do not. */
  firstSymbol: Mark
  opponent: 'friend' | Level
  starts: Mark | 'alternate'
}

export const DEFAULT_SETTINGS: Settings = {
  board: 'classic',
  names: ['', ''],
  ids: [null, null],
  symbol: 'X',
  firstSymbol: 'X',
  opponent: 'friend',
  starts: 'X',
}

/** Settings that the player asks for, with the round that was on the board as they asked. */
export interface Change {
  settings: Partial<Settings>
  round: Round
  /** True if the new opponent takes a seat from which nobody has moved, and answers the move that is on the board. */
  fillsSeat?: boolean
}

export const seatsFor = ({ symbol, opponent }: Settings): Round['seats'] =>
  byMark<Round['seats'][Mark]>(symbol, 'person', opponent === 'friend' ? 'person' : opponent)

/** The round that follows one which `first` began. In turns, the start passes on only after a round that had a move. */
export function dealRound(
  id: string,
  settings: Settings,
  { first, hadMove }: { first: Mark; hadMove: boolean } = { first: 'X', hadMove: false },
): Round {
  const { board, starts } = settings
  const inTurn = hadMove ? otherMark(first) : first
  return newRound({ id, board, seats: seatsFor(settings), first: starts === 'alternate' ? inTurn : starts })
}

/** Whether a change needs another round. New names never do, and a new starter does only before the first move. */
export function changesGame(present: Settings, { settings, round }: Change): boolean {
  const differs = (key: keyof Settings): boolean => key in settings && settings[key] !== present[key]
  if (differs('board') || differs('opponent') || differs('symbol')) return true
  // A friend at this device is another opponent than the one on another device.
  return isShared(round) ? 'opponent' in settings : differs('starts') && round.moves.length === 0
}

/** A link's position can be tried against anyone. Any other round belongs to its board and to those who have moved in it. */
function keepsRound({ settings, round, fillsSeat = false }: Change): boolean {
  const takesEmptySeat = fillsSeat && !hasMoved(round, otherMark(round.first))
  return (round.origin !== 'local' || takesEmptySeat) && isUnderWay(round) && !settings.board
}

/** Whether a change would leave a friend's match, or end an unfinished round in which a person has moved. */
export const losesMoves = (present: Settings, change: Change): boolean =>
  (isShared(change.round) || hasOwnMoves(change.round)) && changesGame(present, change) && !keepsRound(change)

/** The round to play under settings that have just been changed. */
export function roundAfterChange(id: string, settings: Settings, change: Change): Round {
  const { round } = change
  if (!keepsRound(change))
    return dealRound(id, settings, { first: round.first, hadMove: round.moves.length > 0 })
  // The computer is neither credited nor blamed for an opening that it did not play.
  const eligible = round.eligible && (round.origin === 'local' || settings.opponent === 'friend')
  return { ...round, seats: seatsFor(settings), eligible }
}
