import { readPosition, formatRule, type Position } from './engine/position.ts'
import type { SearchResult } from './engine/search.ts'
import { groupByCell } from './rules/map.ts'
import { thingCell, thingKind, MOVE_NAMES, MOVES, kindName, type Board } from './rules/things.ts'

export const inMoves = (count: number): string =>
  `${count.toLocaleString('en')} move${count === 1 ? '' : 's'}`

export const placeOf = ({ width }: Board, cell: number): string =>
  `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`

export function hintText(verdict: SearchResult): string {
  if (verdict.type === 'solved') {
    const move = MOVE_NAMES[MOVES.indexOf(verdict.moves.charAt(0))]
    return `Hint: ${move === 'wait' ? move : `go ${move}`}. This way wins in ${inMoves(verdict.moves.length)}.`
  }
  return verdict.type === 'impossible'
    ? 'There is no way to win from here. Undo, or restart.'
    : 'No way to win was found in time, but there may be one.'
}

/** What a step did, for someone who cannot see the board. */
export function describeStep(board: Board, before: Position, now: Position): string {
  const [old, fresh] = [readPosition(board, before), readPosition(board, now)]
  const [was, is] = [old.rules.map(formatRule), fresh.rules.map(formatRule)]
  const stacks = groupByCell(board, now.things)
  const yous = now.things.filter((thing) => fresh.steered.has(thingKind(thing)))
  const where = Array.from(yous.slice(0, 3), (you) => {
    const company = stacks[thingCell(you)]
      ?.filter((thing) => thing !== you)
      .map((thing) => kindName(thingKind(thing)))
    return `${kindName(thingKind(you))} at ${placeOf(board, thingCell(you))}${company?.length ? `, on ${company.join(' and ')}` : ''}.`
  })
  return [
    ...where,
    ...is.filter((rule) => !was.includes(rule)).map((rule) => `Made: ${rule}.`),
    ...was.filter((rule) => !is.includes(rule)).map((rule) => `Broken: ${rule}.`),
  ].join(' ')
}
