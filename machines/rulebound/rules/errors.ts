import { FaultError } from '#machines/core/errors.ts'

/** Everything that can be wrong with a map, a solution, a level file or a link. Rows and places count from 1. */
export type RuleboundFault =
  | { code: 'unknownCharacter' | 'misplacedCharacter'; row: number; place: number; character: string }
  | { code: 'unclosedStack'; row: number; place: number }
  | { code: 'unevenRow'; row: number; cells: number; expected: number }
  | { code: 'mapTooLarge'; width: number; height: number; limit: number }
  | { code: 'tooManyThings'; count: number; limit: number }
  | { code: 'noMap' | 'emptyMap' | 'noSolution' }
  | { code: 'unknownMove'; number: number; move: string }
  | { code: 'crowdedByMove'; number: number }
  | { code: 'notWon'; moves: number }
  | { code: 'fileTooLarge'; megabytes: number }
  | { code: 'notJson'; line: number; place: number }
  | { code: 'emptyFile' | 'fileCutShort' | 'newerFile' | 'noLevels' | 'linkCutShort' | 'newerLink' }

export class RuleboundError extends FaultError<RuleboundFault> {}
