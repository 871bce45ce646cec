import { chooseMove } from '../../../machines/tic-tac-toe/opponent/choose.ts'
import type { Question } from '../../../machines/tic-tac-toe/round.ts'

onmessage = ({ data }: MessageEvent<Question>) => postMessage(chooseMove(data))
