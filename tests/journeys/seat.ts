import { newRound } from '#machines/tic-tac-toe/round.ts'
import { seatMachine } from '#machines/tic-tac-toe/seats/machine.ts'
import { chooseOpponent, click, playSquare, see, tick } from './driver.ts'
import { breakNextWorker, done, failed, neverEnding, skipSplash, step } from './steps.ts'

const LONGEST_PAUSE = 500

const round = {
  ...newRound({ id: 'journey', board: 'classic', seats: { X: 'person', O: 'easy' } }),
  moves: [0],
}

function steps(snapshot) {
  return {
    waiting: () => [step({ type: 'YOUR_TURN', round }, playSquare(1))],
    pausing: () => [step('xstate.after.pause.seat.pausing', tick(LONGEST_PAUSE))],
    searching: () => [
      step(done(snapshot, 4), see('[data-mark="O"]')),
      { ...step(failed(snapshot)), arrange: [breakNextWorker] },
    ],
    moving: () => [step('TURN_OVER')],
    failed: () => [step('RETRY', click('button', 'Try again'), see('[data-mark="O"]'))],
  }[snapshot.value]()
}

/** O's seat, with the computer in it. */
export const seatModel = {
  machine: seatMachine.provide({
    actors: { chooseMove: neverEnding },
    actions: { sendMove: () => undefined },
  }),
  input: round,
  prefix: 'seatO.',
  prelude: [skipSplash, ...chooseOpponent('easy')],
  steps,
  sight: (snapshot) =>
    snapshot.matches('searching') || snapshot.matches('moving')
      ? null
      : [see('[role="alert"]', Number(snapshot.matches('failed')))],
  leftToUnitTests: ['searching: after 15 s', 'moving: after 0.1 s'],
}
