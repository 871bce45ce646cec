import { hash } from '#machines/core/hash.ts'
import { formatMoves, parseMoves } from './notation.ts'
import { isUnderWay, type GameState, type Round } from './round.ts'
import { rulesFor } from './rules/boards.ts'
import { TicTacToeError } from './rules/errors.ts'

/** The part of a link after `#/?`. It carries no names. */
export function formatLink({ settings: { board }, round }: GameState): string {
  return `board=${board}&moves=${formatMoves(rulesFor(board), round.moves)}${round.first === 'O' ? '&first=o' : ''}`
}

/** Whether a link is a friend's reply, which only adds moves to the present game between two people. */
const continuesGame = (link: GameState, { settings, round }: GameState): boolean =>
  !round.match &&
  settings.opponent === 'friend' &&
  settings.board === link.settings.board &&
  round.first === link.round.first &&
  round.moves.every((square, ply) => link.round.moves[ply] === square)

/** Whether opening a link would lose moves that the player has made. */
export const replacesRound = (link: GameState, present: GameState): boolean =>
  isUnderWay(present) && !continuesGame(link, present)

/** The game between two people that a link holds, under the present names. Throws a `TicTacToeError`. */
export function parseLink(query: string, present: GameState): GameState {
  const fields = new URLSearchParams(query)
  const field = (name: string, fallback: string): string => fields.get(name)?.trim().toLowerCase() || fallback
  const rules = rulesFor(field('board', 'classic'))
  const first = field('first', 'x').toUpperCase()
  if (first !== 'X' && first !== 'O')
    throw new TicTacToeError({ code: 'unknownStarter', text: first.slice(0, 12) })
  const moves = parseMoves(rules, field('moves', ''))

  const settings = { ...present.settings, board: rules.id, opponent: 'friend' as const }
  const isOver = rules.after(moves).outcome !== null
  const round: Round = {
    // The id comes from the position, so that opening a link again cannot count its ending twice.
    id: `link.${hash(`${rules.id} ${first} ${moves.join()}`).toString(36)}`,
    origin: isOver ? 'finishedLink' : 'link',
    first,
    moves,
    undone: [],
    assisted: false,
    eligible: !isOver,
    recorded: null,
  }
  if (!isUnderWay(present) || !continuesGame({ settings, round }, present)) return { settings, round }

  const { assisted, eligible, recorded } = present.round
  return { settings, round: { ...round, assisted, recorded, eligible: eligible && round.eligible } }
}
