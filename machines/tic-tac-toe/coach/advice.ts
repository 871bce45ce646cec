/** Something that the coach writes on a square. */
export interface Note {
  tone: 'good' | 'even' | 'bad'
  title: string
  reason: string
}

/** By square. */
export type Notes = Partial<Record<number, Note>>

/** One position of a reviewed game. */
export interface Judgement {
  /** The first side's prospects, from 0 (lost) to 1 (won). Exact on 3 x 3, and an estimate elsewhere. */
  chance: number
  /** The move that the coach would play, unless the game is over. */
  best?: number
}

/** What the coach has said so far about the present position or game. */
export interface Advice {
  /** A hint's one line, or why there is none. */
  summary?: string
  notes?: Notes
  /** A review's positions, from the empty board on. The list grows while the coach works. */
  judgements?: Judgement[]
}
