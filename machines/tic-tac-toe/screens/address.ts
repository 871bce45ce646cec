import { isDay, type Day } from '../daily/days.ts'
import { LESSONS, type Lesson } from '../learn/lessons.ts'
import { ENDINGS, type Filter, type Opponent } from '../past/filter.ts'
import { importNames, isLevel, MARKS, type Names } from '../players.ts'
import { formatPosition, parsePosition } from '../position.ts'
import { isOver, type Round } from '../round.ts'

/** The move that a review shows, if the player has chosen one. */
interface InReview {
  move?: number
}

/** A screen, with all that a reload needs to bring it back. */
export type Address =
  | { screen: 'table' }
  /** Without a day, it is today's puzzle. */
  | { screen: 'daily'; day?: Day }
  /** Without a lesson, it is the first that has not been learnt. */
  | { screen: 'learn'; lesson?: Lesson }
  | { screen: 'pastGames'; filter: Filter }
  | ({ screen: 'pastReview'; filter: Filter; id: string } & InReview)
  /** A review of the game on the table. */
  | ({ screen: 'review' } & InReview)
  | ({ screen: 'pastedReview'; round: Round; names?: Names } & InReview)

export const TABLE: Address = { screen: 'table' }

/** An address that has one of these parameters names a screen. */
export const SCREEN_FIELDS = ['daily', 'learn', 'past', 'review']

const isOpponent = (text: string): text is Opponent =>
  text === 'friend' || text === 'computer' || isLevel(text) || text.startsWith(':')

function readFilter(fields: URLSearchParams): Filter {
  const opponent = fields.get('opponent') ?? ''
  return {
    board: fields.get('board') || undefined,
    opponent: isOpponent(opponent) ? opponent : undefined,
    ending: ENDINGS.find((ending) => ending === fields.get('ending')),
  }
}

function readPasted(query: string): { round: Round; names?: Names } {
  const fields = new URLSearchParams(query)
  const round = parsePosition(query)
  const resigned = MARKS.find((mark) => mark === fields.get('resigned')?.toUpperCase())
  return {
    round: resigned && !isOver(round) ? { ...round, resigned } : round,
    names: importNames({ X: fields.get('x'), O: fields.get('o') }),
  }
}

/** Reads the part of an address after `#/?`. Throws a `TicTacToeError` for a pasted game that breaks the rules. */
export function parseAddress(query: string): Address {
  const fields = new URLSearchParams(query)
  if (fields.has('daily')) {
    // A messenger may take the punctuation after a link for part of it.
    const day = fields.get('daily')?.slice(0, 10) ?? ''
    return { screen: 'daily', day: isDay(day) ? day : undefined }
  }
  if (fields.has('learn'))
    return { screen: 'learn', lesson: LESSONS.find((lesson) => fields.get('learn')?.startsWith(lesson)) }

  const id = fields.get('review')
  const move = /^\d+$/.test(fields.get('move') ?? '') ? Number(fields.get('move')) : undefined
  if (id) return { screen: 'pastReview', filter: readFilter(fields), id, move }
  if (fields.has('past')) return { screen: 'pastGames', filter: readFilter(fields) }
  if (id === null) return TABLE
  return fields.has('moves')
    ? { screen: 'pastedReview', ...readPasted(query), move }
    : { screen: 'review', move }
}

const writeFields = (fields: Partial<Record<string, string | number>>): string =>
  Object.entries(fields)
    .map(([name, value]) => (value === undefined ? '' : `&${name}=${encodeURIComponent(value)}`))
    .join('')

/** The part of the address after `#/?`. It is empty for the table. */
export function formatAddress(address: Address): string {
  switch (address.screen) {
    case 'table':
      return ''
    case 'daily':
      return address.day ? `daily=${address.day}` : 'daily'
    case 'learn':
      return address.lesson ? `learn=${address.lesson}` : 'learn'
    case 'pastGames':
      return `past${writeFields({ ...address.filter })}`
    case 'pastReview':
      return `past${writeFields({ ...address.filter, review: address.id, move: address.move })}`
    case 'review':
      return `review${writeFields({ move: address.move })}`
    case 'pastedReview': {
      const { round, names, move } = address
      // The names come first, because punctuation at the end of an address is taken off it.
      const players = writeFields({ x: names?.X || undefined, o: names?.O || undefined })
      return `review${players}&${formatPosition(round)}${writeFields({ resigned: round.resigned?.toLowerCase(), move })}`
    }
  }
}

/** The screens that lead from the table to this one, the table first. The browser's Back goes through them in turn. */
export function trailTo(address: Address): Address[] {
  if (address.screen === 'table') return [TABLE]
  if (address.screen === 'pastReview')
    return [TABLE, { screen: 'pastGames', filter: address.filter }, address]
  return [TABLE, address]
}
