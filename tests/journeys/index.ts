import { appModel } from './app.ts'
import { journeysOf } from './plan.ts'
import { ticTacToeModel } from './tic-tac-toe.ts'

export const MODELS = [ticTacToeModel, appModel]

export const JOURNEYS = MODELS.flatMap(journeysOf)
