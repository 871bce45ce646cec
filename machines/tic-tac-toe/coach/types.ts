import type { Side } from '../rules/types.ts'

export type LineName =
  'topRow' | 'middleRow' | 'bottomRow' | 'leftColumn' | 'middleColumn' | 'rightColumn' | 'diagonal'

/** Why a square is good or bad. The page words it. */
export type Reason =
  | { code: 'completes' | 'blocks' | 'blocksTooLate' | 'leavesOpen' | 'threatens'; line: LineName }
  // On 3 x 3.
  | {
      code:
        | 'fillsBoard'
        | 'blocksOnlyOne'
        | 'allowsFork'
        | 'allowsForcedFork'
        | 'forks'
        | 'preparesFork'
        | 'quiet'
        | 'missesWin'
        | 'delaysWin'
        | 'asGoodAsAny'
    }
  // In misère.
  | { code: 'exhaustsTheirSquares' | 'exhaustsOwnSquares' | 'keepsSafeSquares' }
  // On larger boards.
  | { code: 'theyComplete' | 'theyFork' | 'theyTakeBoard' | 'sendsThemToWin' | 'losesNext' }
  | { code: 'endsGame' | 'takesBoard' | 'forcesLine' | 'blocksThreat' | 'looksStrongest' }

/** Something that the coach says of a square. */
export type Note =
  /** With best play, the game ends this way after `plies` moves by both sides, this one included. */
  | { kind: 'win' | 'tie' | 'loss'; plies: number; reason: Reason }
  | { kind: 'suggested' | 'threat' | 'trap'; reason: Reason }
  | { kind: 'justPlayed' | 'mistake' | 'better'; reason?: undefined }

/** By square. */
export type Notes = Partial<Record<number, Note>>

/** A line that the coach draws. In Ultimate it lies within one small board. */
export interface Line {
  /**
   * - `win`: the move completes it.
   * - `attack`: the move leaves it one mark short.
   * - `threat`: the other player needs only one more mark for it.
   * - `fork`: it is one of several that a single move by the other player would leave one mark short.
   * - `losing`: in misère, the player would lose by completing it.
   */
  kind: 'win' | 'attack' | 'threat' | 'fork' | 'losing'
  /** Whose line it would be. */
  side: Side
  /** From one end to the other. */
  squares: number[]
  /** The square that would complete it. */
  gap: number
}

/** What the coach puts on the board. */
export interface Advice {
  notes: Notes
  lines: Line[]
}

export interface Hint extends Advice {
  /** The squares that share the best result. The first is the one suggested. */
  best: number[]
}

/** A line that the player is trying in a review. */
export interface Variation {
  /** From the empty board on. */
  moves: readonly number[]
  /** How many of them are on the board. */
  shown: number
}

/** One position of a reviewed game. */
export interface Judgement {
  /** The first side's prospects, from 0 (lost) to 1 (won). Exact on 3 x 3, and an estimate elsewhere. */
  chance: number
  /** The move that the coach would play, unless the game is over. */
  best?: number
}
