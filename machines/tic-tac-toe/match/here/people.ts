import { byMark, otherMark, tidyName, withShownNames, type Player, type Players } from '../../players.ts'
import type { People } from '../../summary.ts'
import type { Settings } from '../settings.ts'

/** 0 is the first player at this device, and 1 the second. */
export type Place = 0 | 1

type Naming = Pick<Settings, 'names' | 'ids'>

/** A person's id is made of the name under which they first played, or else of the mark that they first held. */
function findIds({ names, ids, firstSymbol, opponent }: Settings): [string, string] {
  const marks = [firstSymbol, otherMark(firstSymbol)] as const
  const keyAt = (place: Place): string => tidyName(names[place]) || marks[place]
  const isShared = keyAt(0) === keyAt(1) && opponent === 'friend'
  const idAt = (place: Place): string =>
    ids[place] ?? (isShared ? `:${keyAt(place)} (${marks[place]})` : `:${keyAt(place)}`)
  const [own, other] = [idAt(0), idAt(1)]
  return [own, other === own ? `${other} (2)` : other]
}

/** The two players of a match on this device. */
export function seatPlayers(settings: Settings): Players {
  const { names, symbol, opponent } = settings
  const ids = findIds(settings)
  const own: Player = { id: ids[0], name: names[0], role: opponent === 'friend' ? 'first' : 'you' }
  const other: Player =
    opponent === 'friend'
      ? { id: ids[1], name: names[1], role: 'second' }
      : { id: opponent, name: '', role: opponent }
  return withShownNames(byMark(symbol, own, other))
}

/** Puts a name and its id in one place. The player in the other stays who they are. */
export function withPerson(settings: Settings, place: Place, name: string, id: string | null): Naming {
  const other = place === 0 ? 1 : 0
  const inPlaces = <Value>(own: Value, kept: Value): [Value, Value] =>
    place === 0 ? [own, kept] : [kept, own]
  const naming = { names: inPlaces(name, settings.names[other]), ids: inPlaces(id, settings.ids[other]) }
  // An id that comes from a name would change as the two names become the same, or cease to be.
  const otherId = settings.ids[other] ?? findIds(settings)[other]
  return findIds({ ...settings, ...naming })[other] === otherId
    ? naming
    : { ...naming, ids: inPlaces(id, otherId) }
}

/** The id of whoever has played under a name, unless that is the player who sits opposite under a newer one. */
function findKnown(before: Settings, place: Place, name: string, people: People): string | undefined {
  const id = people.idsByName.get(name)
  const other = place === 0 ? 1 : 0
  const isOpposite = id === findIds(before)[other] && name !== tidyName(before.names[other])
  return isOpposite ? undefined : id
}

/**
 * The id for a name that has been typed in place of the one in `before`. The name of someone who has played here
 * brings that person back. Any other name renames the player, who keeps their games if they have any.
 */
export function identify(before: Settings, place: Place, typed: string, people: People): string | null {
  const name = tidyName(typed)
  if (name === tidyName(before.names[place])) return before.ids[place]
  const id = findIds(before)[place]
  return findKnown(before, place, name, people) ?? (people.ids.has(id) ? id : null)
}

/** Whether a name that has been typed renames a player who has games, where it could also be someone new. */
export const isRenaming = (before: Settings, place: Place, typed: string, people: People): boolean =>
  tidyName(typed) !== tidyName(before.names[place]) &&
  findKnown(before, place, tidyName(typed), people) === undefined &&
  identify(before, place, typed, people) !== null

/** An id that nobody who has played here has. */
export function newcomerId(typed: string, { ids }: People): string {
  const name = tidyName(typed) || '?'
  let id = `:${name}`
  for (let number = 2; ids.has(id); number++) id = `:${name} #${number}`
  return id
}
