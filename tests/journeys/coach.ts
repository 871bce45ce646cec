import { coachMachine } from '#machines/tic-tac-toe/coach/machine.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { hear, playSquare, see } from './driver.ts'
import { breakNextWorker, done, failed, neverEnding, pressButton, skipSplash, step } from './steps.ts'

const round = newRound({ id: 'journey', board: 'classic' })

const pressHint = (...actions) => step({ type: 'HINT', round }, pressButton('Hint'), ...actions)

/** The coach answers by itself, so the steps that end an analysis only wait for what it says. */
function steps(snapshot) {
  if (snapshot.matches('idle')) return [pressHint()]
  if (snapshot.matches({ hinting: 'ready' })) return [pressHint(), step('TURN_OVER', playSquare(1))]
  if (snapshot.matches({ hinting: 'failed' })) return [pressHint(see('.coach-drawing .star'))]
  return [
    step(done(snapshot, {}), see('.coach-drawing .star')),
    { ...step(failed(snapshot), hear('could not be reached')), arrange: [breakNextWorker] },
  ]
}

export const coachModel = {
  machine: coachMachine.provide({ actors: { findHint: neverEnding } }),
  input: round,
  prefix: 'coach.',
  prelude: [skipSplash],
  steps,
  sight(snapshot) {
    if (snapshot.matches({ hinting: 'analysing' })) return null
    return [see(snapshot.matches('idle') ? '.coach-drawing, .review-chart' : '.review-chart', 0)]
  },
  leftToUnitTests: ['hinting.analysing: after 15 s'],
}
