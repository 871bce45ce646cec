import type { ProfileFormat } from './profile.ts'

/** What a game keeps between visits. Settings outlive a round; progress is the round itself. */
export interface Save<Settings = unknown, Progress = unknown> {
  settings: Settings
  progress: Progress | null
}

/** A finished round. It never changes, and its id keeps it from counting twice. */
export interface Result<Data = unknown> {
  id: string
  data: Data
}

export type Cue = 'warm' | 'cool' | 'pop' | 'click' | 'refuse' | 'win' | 'lose' | 'tie'

/** What a game's chart emits: results for the app to store, and sounds for it to play. */
export type Emitted<Data = unknown> = ({ type: 'result' } & Result<Data>) | { type: 'cue'; cue: Cue }

/** A command that ends the round under way. */
export interface ClearCommand {
  type: 'NEW_GAME' | 'END_PLAY'
}

/** What the app sends to every game. A game ignores the events that mean nothing to it. */
export type ShellEvent =
  | { type: 'NEW_GAME' }
  | { type: 'END_PLAY' }
  /** Go past any splash screen. */
  | { type: 'SKIP' }
  /** Something covers the game, or the page is hidden. */
  | { type: 'PAUSE' }
  | { type: 'RESUME' }
  /** The round under way is only practice, and its result must not be recorded. */
  | { type: 'PRACTICE' }
  /** The player has erased this game's results. */
  | { type: 'STATISTICS_RESET' }

/**
 * What New game or End play would cost the player. An `unfinished` round can be brought back from its save, for as
 * long as what took its place is `blank`. Anything else, such as a finished round, is `other`.
 */
export type RoundStatus = 'blank' | 'unfinished' | 'other'

/** The profile has changed in another tab or by an import. `save` is the game's own, with the new profile in it. */
export interface ProfileEvent<S extends Save> {
  type: 'PROFILE'
  save: S
}

export interface GameInput<S extends Save = Save, Unsaved = unknown> {
  /** Text that no other start of any game shares. Round ids and seeds come from it. */
  salt: string
  save?: S
  /** A round against the clock that Undo brings back. No save holds one. */
  unsavedRound?: Unsaved
}

/** How a game's saves are read. */
export interface SaveFormat<S extends Save = Save> {
  /** Stored with every save and result. Raise it when a shape changes, and keep reading the older ones. */
  version: number
  /** Throws an error that names the cause. */
  parseSave(raw: unknown, version: number): S
  isUnderWay(save: S): boolean
  /** Which parts of a save belong to the person. They are stored apart from it, once for all tabs. */
  profile?: ProfileFormat<S>
}

/** How a game's results are read and summed up. */
export interface Statistics<Data = unknown, Summary = unknown> {
  /** The same number as the game's `SaveFormat` has. */
  version: number
  /** Checks the data of the result with this id, converting an older version's. Throws an error that names the cause. */
  parseResult(raw: unknown, version: number, id: string): Data
  parseSummary(raw: unknown): Summary
  emptySummary(): Summary
  /** Whether an unparsed result is something that the player made, which resetting statistics must leave. */
  outlivesReset?(raw: unknown): boolean
  /** Adds a result in place. Results arrive oldest first. */
  tally(summary: Summary, result: Data): void
  /**
   * For a game that lists its results: all that its filters ask about one, as a text that like results share. Labels
   * are counted beside the cached summary, so changing them needs a new version.
   */
  label?(result: Data): string
}
