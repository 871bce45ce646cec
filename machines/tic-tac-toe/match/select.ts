import type { SnapshotFrom } from 'xstate'
import type { TicTacToeSnapshot } from '../machine.ts'
import { selectHereMatch, type HereActor, type HereSnapshot } from './here/machine.ts'
import type { Table } from './invite.ts'
import { selectLinkMatch, type LinkActor, type LinkSnapshot } from './link/machine.ts'
import { selectLiveMatch, type LiveActor, type LiveSnapshot } from './live/machine.ts'
import type { MatchSnapshot } from './machine.ts'
import type { Match } from './types.ts'

interface Snapshots {
  here: HereSnapshot
  link: LinkSnapshot
  live: LiveSnapshot
}

interface Actors {
  here: HereActor
  link: LinkActor
  live: LiveActor
}

/** The actor of whichever match is open. */
export type CurrentActor = NonNullable<MatchSnapshot['children']['current']>
type CurrentSnapshot = SnapshotFrom<CurrentActor>

export const isKind = <Kind extends Match['kind']>(
  snapshot: CurrentSnapshot,
  kind: Kind,
): snapshot is Snapshots[Kind] => snapshot.machine.id === kind

/** The players and the score of a match of any kind. */
export function selectMatch(snapshot: CurrentSnapshot): Match {
  if (isKind(snapshot, 'link')) return selectLinkMatch(snapshot)
  return isKind(snapshot, 'live') ? selectLiveMatch(snapshot) : selectHereMatch(snapshot)
}

/** The actor of the open match, if that is of this kind. */
export function findCurrent<Kind extends Match['kind']>(
  match: MatchSnapshot,
  kind: Kind,
): Actors[Kind] | undefined {
  const { current } = match.children
  return current && isKind(current.getSnapshot(), kind) ? (current as Actors[Kind]) : undefined
}

/** What is on the table at this moment, gathered from the round and from its match. */
export function selectTable(game: TicTacToeSnapshot): Table {
  const match = game.children.match?.getSnapshot()
  if (!match) throw new Error('The game has no match.')
  const shared = (findCurrent(match, 'link') ?? findCurrent(match, 'live'))?.getSnapshot()
  return {
    settings: match.context.settings,
    round: game.context.round,
    match: game.matches('goodbye') ? undefined : shared?.context.match,
  }
}
