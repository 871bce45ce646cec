import { hash } from '#machines/core/hash.ts'
import { formatMoves, parseMoves } from './notation.ts'
import { carriesOn, isUnderWay, LINKED, type Table } from './round.ts'
import { rulesOf } from './rules/boards.ts'

/** The part of a link after `#/?`. It carries no names. */
export function formatLink({ settings: { board }, round }: Table): string {
  return `board=${board}&moves=${formatMoves(rulesOf(board), round.moves)}${round.first === 'O' ? '&first=o' : ''}`
}

/** The game between two people that a link holds, at the present table. Throws an error that names the fault. */
export function parseLink(query: string, present: Table): Table {
  const fields = new URLSearchParams(query)
  const field = (name: string, fallback: string): string => fields.get(name)?.trim().toLowerCase() || fallback
  const rules = rulesOf(field('board', 'classic'))
  const first = field('first', 'x').toUpperCase()
  if (first !== 'X' && first !== 'O')
    throw new RangeError(`"first" must be x or o, not "${first.slice(0, 12)}".`)
  const moves = parseMoves(rules, field('moves', ''))

  // The id comes from the position, so that opening a link again cannot count its ending twice.
  const id = `${LINKED}.${hash(`${rules.id} ${first} ${moves.join()}`).toString(36)}`
  const link: Table = {
    settings: { ...present.settings, board: rules.id, opponent: 'friend' },
    round: { id, first, moves, undone: [], assisted: false, counts: !rules.after(moves).outcome },
  }
  if (!isUnderWay(present) || !carriesOn(link, present)) return link
  const { assisted, counts } = present.round
  return { ...link, round: { ...link.round, assisted, counts: counts && link.round.counts } }
}
