import { createActor, fromPromise, SimulatedClock } from 'xstate'
import { ticTacToeMachine } from '#machines/tic-tac-toe/machine.ts'

export const settle = () => new Promise((resolve) => setImmediate(resolve))

/** A running chart with a simulated clock, and an opponent that answers only when a test says so. */
export function startGame({ save = undefined, salt = 'salt', skip = true } = {}) {
  const clock = new SimulatedClock()
  const questions = []
  const results = []
  const opponent = fromPromise(
    ({ input }) => new Promise((resolve, reject) => questions.push({ ...input, resolve, reject })),
  )
  const actor = createActor(
    ticTacToeMachine.provide({
      actors: { opponent, coach: fromPromise(() => new Promise(() => undefined)) },
    }),
    {
      clock,
      input: { salt, save },
    },
  )
  actor.on('result', (result) => results.push(result))
  actor.start()
  if (skip) actor.send({ type: 'SKIP' })
  return {
    actor,
    clock,
    questions,
    results,
    send: (type, rest = {}) => actor.send({ type, ...rest }),
    play: (...squares) => squares.forEach((square) => actor.send({ type: 'PLAY', square: square - 1 })),
    configure: (settings) => actor.send({ type: 'CONFIGURE', settings }),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    moves: () => actor.getSnapshot().context.round.moves.map((square) => square + 1),
  }
}
