export type LineName =
  'topRow' | 'middleRow' | 'bottomRow' | 'leftColumn' | 'middleColumn' | 'rightColumn' | 'diagonal'

/** Why a square is good or bad. The page words it. */
export type Reason =
  | { code: 'completes' | 'blocks' | 'blocksTooLate' | 'leavesOpen' | 'threatens'; line: LineName }
  // On 3 x 3.
  | {
      code:
        | 'fillsBoard'
        | 'blocksOneOfTwo'
        | 'allowsFork'
        | 'allowsForcedFork'
        | 'forks'
        | 'preparesFork'
        | 'quiet'
    }
  // In misère.
  | { code: 'exhaustsTheirSquares' | 'exhaustsOwnSquares' | 'keepsSafeSquares' }
  // On larger boards.
  | { code: 'theyComplete' | 'theyFork' | 'theyTakeBoard' | 'sendsThemToWin' }
  | { code: 'endsGame' | 'forcesLine' | 'blocksThreat' | 'looksStrongest' }

/** Something that the coach writes on a square. */
export type Note =
  /** With best play, the game ends this way after `plies` moves. */
  | { kind: 'win' | 'tie' | 'loss'; plies: number; reason: Reason }
  | { kind: 'suggested' | 'threat' | 'trap'; reason: Reason }
  | { kind: 'justPlayed' | 'mistake' | 'better'; reason?: undefined }

/** By square. */
export type Notes = Partial<Record<number, Note>>

export interface Hint {
  notes: Notes
  /** The squares that share the best result. */
  best: number[]
  /** How many squares the other player threatens. They are counted only on the larger boards. */
  threats: number
}

/** One position of a reviewed game. */
export interface Judgement {
  /** The first side's prospects, from 0 (lost) to 1 (won). Exact on 3 x 3, and an estimate elsewhere. */
  chance: number
  /** The move that the coach would play, unless the game is over. */
  best?: number
}
