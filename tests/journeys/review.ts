import { reviewMachine } from '#machines/tic-tac-toe/coach/reviewMachine.ts'
import { newRound } from '#machines/tic-tac-toe/round.ts'
import { click, hear, playSquare, see } from './driver.ts'
import { breakNextWorker, done, failed, neverEnding, pressButton, skipSplash, step } from './steps.ts'
import { X_WINS } from './tic-tac-toe.ts'

const round = { ...newRound({ id: 'journey', board: 'classic' }), moves: X_WINS.map((name) => name - 1) }

/** This game is lost at its second move, which is where its review opens. */
const hearTurningPoint = hear('This lost the game')

/** The engine answers by itself, so the steps that end an analysis only wait for what it says. */
function steps(snapshot) {
  if (snapshot.matches('failed')) return [step('RETRY', click('button', 'Try again'), hearTurningPoint)]
  if (snapshot.matches('exploring'))
    return [step('RETURN', click('button', 'Back to the game'), hearTurningPoint)]
  if (snapshot.matches('analysing')) {
    const failure = { ...step(failed(snapshot), hear('could not be reached')), arrange: [breakNextWorker] }
    return [step(done(snapshot, {})), ...(snapshot.context.judgements.length === 0 ? [failure] : [])]
  }
  const opening = [hearTurningPoint, see('.review-chart .mistake')]
  return [
    step({ type: 'SHOW', move: 3 }, ...opening, pressButton('Next move'), hear('Move 3')),
    step(
      { type: 'EXPLORE', variation: { moves: [0, 3, 8], shown: 3 } },
      ...opening,
      playSquare(9),
      hear('exploring'),
    ),
  ]
}

/** The review of a game that has just been played. */
export const reviewModel = {
  machine: reviewMachine.provide({
    actors: { judge: neverEnding },
    actions: { reportMove: () => undefined },
  }),
  input: { source: 'present', round },
  prefix: 'screens.review.',
  prelude: [skipSplash, ...X_WINS.map(playSquare), pressButton('Review')],
  steps,
  key: ({ context }) => context.judgements.length,
  sight: (snapshot) => (snapshot.matches('analysing') ? null : [see('.review-chart')]),
  leftToUnitTests: ['analysing: after 15 s'],
}
