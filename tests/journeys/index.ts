import { appModel } from './app.ts'
import { coachModel } from './coach.ts'
import { planRuns, toJourney } from './plan.ts'
import { reviewModel } from './review.ts'
import { seatModel } from './seat.ts'
import { ticTacToeModel } from './tic-tac-toe.ts'

export const MODELS = [ticTacToeModel, seatModel, coachModel, reviewModel, appModel]

/** For each model, its runs as lists of step numbers. It is plain data, so one process can hand it to another. */
export const planJourneys = () => MODELS.map(planRuns)

export const listJourneys = (plan = planJourneys()) =>
  MODELS.flatMap((model, index) => plan[index].map((run) => toJourney(model, run)))
