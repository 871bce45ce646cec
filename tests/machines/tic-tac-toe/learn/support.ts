import { createActor, fromCallback, SimulatedClock } from 'xstate'
import { learnMachine } from '#machines/tic-tac-toe/learn/machine.ts'

/** Opens Learn. `stored` is the device's storage, and is changed in place. */
export function openLearn({ lesson, seed = 1, stored = {} } = {}) {
  const clock = new SimulatedClock()
  const machine = learnMachine.provide({
    actors: {
      storage: fromCallback(({ receive }) => receive(({ name, record }) => (stored[name] = record))),
    },
    // It has no parent here. screens.test.ts follows the lesson into the address.
    actions: { reportLesson: () => undefined },
  })
  const actor = createActor(machine, { clock, input: { seed, lesson } }).start()
  actor.send({ type: 'RECORDS', records: { ...stored } })

  const context = () => actor.getSnapshot().context
  const isIn = (state) => actor.getSnapshot().matches({ open: { lesson: state } })

  /** Lets time pass until the player is needed, or until `state`. */
  async function wait(state = { yourTurn: 'thinking' }) {
    for (let ticks = 0; !isIn(state) && !isIn({ solved: 'learnt' }); ticks++) {
      if (ticks > 500) throw new Error(`Stuck in ${JSON.stringify(actor.getSnapshot().value)}.`)
      await Promise.resolve()
      clock.increment(100)
    }
  }

  async function play(square, state) {
    actor.send({ type: 'PLAY', square })
    await wait(state)
  }

  return { actor, stored, context, isIn, wait, play, moves: () => context().attempt.moves }
}
