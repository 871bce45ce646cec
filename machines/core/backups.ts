import type { Save } from './game.ts'
import type { Profile } from './profile.ts'

/** A game's profile at an import, with its defaults filled in. */
export interface ProfileMeeting {
  own: Profile
  offered: Profile
  /** Each field with its newest value. */
  newest: Profile
  /** Whether this browser has results of the game. */
  hasResults: boolean
}

/** What a game with matches and players asks of backups, where "the newest value wins" would do harm. */
export interface BackupRules<S extends Save = Save, Match = unknown> {
  /** Whether the round holds a secret of this browser's. It is left out of an export, and ignored in an import. */
  holdsSecret(save: S): boolean
  /** Reads a stored match. It is undefined for one that backups do not carry. Throws an error that names the cause. */
  parseMatch(raw: unknown, version: number): Match | undefined
  /** The match that a save's round belongs to, if backups carry it. */
  findMatch(save: S): Match | undefined
  matchId(match: Match): string
  /** One match out of two copies. It is undefined if the offered copy is the friend's, which must not be taken. */
  mergeMatch(own: Match, offered: Match): Match | undefined
  /** The values of any fields that make sense only together, in place of the newest of each. */
  settleProfile(meeting: ProfileMeeting): Profile
}
