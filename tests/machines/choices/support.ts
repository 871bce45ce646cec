import { createActor, fromCallback, fromPromise, SimulatedClock } from 'xstate'
import { RequestError } from '#machines/choices/failure.ts'
import { choicesMachine } from '#machines/choices/machine.ts'
import { turnsMachine } from '#machines/choices/turns.ts'

/** The events that the screens send to the chart of the turns. */
const MOVES = ['ANSWER', 'ADVICE', 'NEXT']

export const rightChoice = ({ question }) => question.choices.findIndex(({ correct }) => correct)

/** Lets every actor whose promise has settled report to its chart. */
export const settle = () => new Promise((resolve) => setImmediate(resolve))

export const refusal = (status, code) => new RequestError({ code, status })

/** An actor that adds every event it is sent to a list. */
export const listener = (heard) => fromCallback(({ receive }) => receive((event) => heard.push(event)))

export const connectAs = (user) => fromPromise(async () => ({ user, hasTeacher: true }))

/** Starts the game's chart, and waits until it has connected. */
export async function start({ actors: { playTurn, ...actors } = {}, guards, ...input } = {}) {
  const clock = new SimulatedClock()
  const turns = turnsMachine.provide({ actors: playTurn ? { playTurn } : {} })
  const actor = createActor(choicesMachine.provide({ actors: { ...actors, turns }, guards }), {
    clock,
    input: { salt: 'salt', ...input },
  })
  const results = []
  actor.on('result', ({ data }) => results.push(data))
  const context = () => actor.getSnapshot().context
  const child = (id) => actor.getSnapshot().children[id]
  async function send(type, more) {
    const receiver = MOVES.includes(type) ? child('turns') : actor
    receiver.send({ type, ...more })
    await settle()
  }
  actor.start()
  await settle()
  return {
    clock,
    results,
    context,
    child,
    turn: () => child('turns').getSnapshot().context,
    send,
    isUnsaved: () => actor.getSnapshot().hasTag('unsaved'),
    can: (type) => actor.getSnapshot().can({ type }),
    state() {
      const { value, children } = actor.getSnapshot()
      if (children.turns) return { game: children.turns.getSnapshot().value }
      if (value.inside?.menu === 'choosing') return 'menu'
      return value.login === 'typing' ? 'login' : (value.inside ?? value)
    },
    async answer(times) {
      for (let turn = 0; turn < times; turn++) {
        await send('ANSWER', { choice: rightChoice(context().solo.game) })
        await send('NEXT')
      }
    },
  }
}
