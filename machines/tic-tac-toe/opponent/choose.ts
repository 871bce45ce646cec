import { seededRandom } from '../../core/random.ts'
import type { Question } from '../round.ts'
import { rulesOf } from '../rules/boards.ts'
import { chooseOnSmallBoard } from './small.ts'

export const chooseMove = ({ board, moves, level, seed }: Question): number =>
  chooseOnSmallBoard(rulesOf(board), moves, level, seededRandom(seed))
