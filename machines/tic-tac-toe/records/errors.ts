import { FaultError } from '#machines/core/errors.ts'

type RecordFault =
  /** `number` counts moves from 1, and `text` is the move as it was written. */
  | { code: 'pass' | 'outOfTurn' | 'skippedLetter' | 'afterOverline'; number: number; text: string }
  /** `text` is the part of the record that is wrong. */
  | { code: 'wrongNumber' | 'otherGame' | 'unreadable'; text: string }
  | { code: 'boardSize'; text: string; smallest: number; largest: number }
  | { code: 'tooLarge'; megabytes: number }
  | { code: 'longList'; limit: number }
  | { code: 'empty' | 'noMoves' | 'noMovesInLink' | 'cutOff' | 'setUp' }

/** Thrown for a record that cannot be read, or that holds something which no game here can. */
export class RecordError extends FaultError<RecordFault> {}
