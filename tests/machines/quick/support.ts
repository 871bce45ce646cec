import { createActor } from 'xstate'

export const LISTS = {
  easy: ['cat', 'dog', 'sun', 'hat', 'pig', 'owl'],
  medium: ['lemon'],
  hard: ['elevator'],
}

/** A running quick game whose clock moves only when a test says so. */
export function start(machine, { salt = 'salt', save = undefined } = {}) {
  const actor = createActor(machine, { input: { salt, save, lists: LISTS } })
  const results = []
  actor.on('result', (result) => results.push(result))
  actor.start()
  return {
    results,
    send: (type, rest = {}) => actor.send({ type, ...rest }),
    snapshot: () => actor.getSnapshot(),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    wait(ms, frame = 20) {
      for (let left = ms; left > 0; left -= frame) actor.send({ type: 'TICK', ms: Math.min(frame, left) })
    },
  }
}
