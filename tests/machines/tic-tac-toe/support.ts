import { createActor, fromPromise, SimulatedClock } from 'xstate'
import { describeError } from '#games/tic-tac-toe/text/describe/game.ts'
import { coachMachine } from '#machines/tic-tac-toe/coach/machine.ts'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'
import { seatMachine } from '#machines/tic-tac-toe/seats/machine.ts'

export const settle = () => new Promise((resolve) => setImmediate(resolve))

const LONGEST_PAUSE = 500

/** An engine that answers only when a test resolves or rejects one of the requests in the list. */
const manualEngine = (requests) =>
  fromPromise(({ input }) => new Promise((resolve, reject) => requests.push({ ...input, resolve, reject })))

/** A running chart with a simulated clock and manual engines. */
export function startGame({ save = undefined, salt = 'salt', skip = true } = {}) {
  const clock = new SimulatedClock()
  const [requests, coachRequests, results] = [[], [], []]
  const seat = seatMachine.provide({ actors: { chooseMove: manualEngine(requests) } })
  const coach = coachMachine.provide({
    actors: { findHint: manualEngine(coachRequests), judge: manualEngine(coachRequests) },
  })
  const actor = createActor(ticTacToeMachine.provide({ actors: { seat, coach } }), {
    clock,
    input: { salt, save },
  })
  actor.on('result', (result) => results.push(result))
  actor.start()
  if (skip) actor.send({ type: 'SKIP' })
  return {
    actor,
    clock,
    requests,
    coachRequests,
    results,
    ...actor.getSnapshot().children,
    send: (type, rest = {}) => actor.send({ type, ...rest }),
    play: (...squares) => squares.forEach((square) => actor.send({ type: 'PLAY', square: square - 1 })),
    configure: (settings) => actor.send({ type: 'CONFIGURE', settings }),
    endPause: () => clock.increment(LONGEST_PAUSE),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    moves: () => actor.getSnapshot().context.round.moves.map((square) => square + 1),
  }
}

/** Wraps a function so that it throws the sentence that a player would read. */
export const worded = (read) => () => {
  try {
    return read()
  } catch (error) {
    throw new Error(describeError(error), { cause: error })
  }
}
