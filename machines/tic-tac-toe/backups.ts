import type { BackupRules, ProfileMeeting } from '#machines/core/backups.ts'
import { isSame, type Profile } from '#machines/core/profile.ts'
import { parseMatch, ticTacToeFormat } from './format.ts'
import { seatPlayers } from './match/here/people.ts'
import type { LinkMatch } from './match/link/game.ts'
import { mergeCopies } from './match/link/merge.ts'
import { DEFAULT_SETTINGS } from './match/settings.ts'
import type { SharedMatch } from './match/shared.ts'
import type { TicTacToeSave } from './save.ts'

const matchIn = ({ progress }: TicTacToeSave): SharedMatch | undefined =>
  progress && 'match' in progress ? progress.match : undefined

/** A live match is nothing without its seat's token, so only matches by link travel. */
const ifByLink = (match: SharedMatch | undefined): LinkMatch | undefined =>
  match?.kind === 'link' ? match : undefined

/** The ids of Player 1 and Player 2, by which their games are counted. */
function findIds(profile: Profile): [string, string] {
  const { X, O } = seatPlayers(
    ticTacToeFormat.profile?.insert(undefined, profile).settings ?? DEFAULT_SETTINGS,
  )
  return [X.id, O.id]
}

/**
 * Names, ids and the first mark together say who the two players are, so the ids come from the side that the names do.
 * Once games have been played here, nothing is taken that would put either player in the other's place.
 */
function settlePlayers({ own, offered, newest, hasResults }: ProfileMeeting): Profile {
  const takesNames = isSame(newest.names, offered.names) && !(hasResults && isSame(own.names, offered.names))
  const { names, ids } = takesNames ? offered : own
  const settled = { names, ids, firstSymbol: (hasResults ? own : newest).firstSymbol }

  const [before, after] = [findIds(own), findIds(settled)]
  const changesPlaces = after[0] === before[1] || after[1] === before[0]
  return hasResults && changesPlaces ? { ...settled, names: own.names, ids: own.ids } : settled
}

export const ticTacToeBackups: BackupRules<TicTacToeSave, LinkMatch> = {
  holdsSecret: (save) => matchIn(save)?.kind === 'live',
  parseMatch: (raw, version) => ifByLink(parseMatch(raw, version)),
  findMatch: (save) => ifByLink(matchIn(save)),
  matchId: ({ id }) => id,
  mergeMatch: (own, offered) => (own.mark === offered.mark ? mergeCopies(own, offered) : undefined),
  settleProfile: settlePlayers,
}
