// Large charts in the shapes that are hardest to draw, as configs. The tests of the layout use them too.

const range = (length: number): number[] => Array.from({ length }, (_, index) => index)

const flat = (id: string, size: number, stateAt: (index: number) => object): object => ({
  id,
  initial: 'state0',
  states: Object.fromEntries(range(size).map((index) => [`state${index}`, stateAt(index)])),
})

/** Each state leads to the next, and back to the first. */
const chain = (size: number): object =>
  flat('chain', size, (index) => ({ on: { NEXT: `state${(index + 1) % size}`, CANCEL: 'state0' } }))

/** The first state leads to each of the others, which does some work and returns. */
function hub(size: number): object {
  const commands = range(size).slice(1)
  const on = Object.fromEntries(
    commands.map((index) => [`COMMAND_${index}`, { guard: 'isReady', target: `state${index}` }]),
  )
  return flat('hub', size, (index) =>
    index === 0 ? { on } : { invoke: { src: 'work', onDone: 'state0', onError: 'state0' } },
  )
}

/** Each level has four states and the next level. Its last state leaves for the top. */
function nested(size: number): object {
  const level = (left: number): object => ({
    initial: 'one',
    states: {
      one: { on: { NEXT: 'two' } },
      two: { on: { NEXT: 'three', BACK: 'one' } },
      three: { on: { NEXT: 'four', DOWN: 'inner' } },
      four: { on: { RESET: '#nested.one' } },
      inner: { ...(left > 1 && level(left - 1)), on: { UP: 'one' } },
    },
  })
  return { id: 'nested', ...level(size / 5) }
}

/** Each state has three transitions to anywhere, and one in ten holds others. A seed always gives the same chart. */
function random(size: number, seed = 1): object {
  const pick = (count: number): number => (seed = (seed * 48271) % 2147483647) % count
  const root: { id: string; initial?: string; states?: Record<string, object> } = { id: 'random' }
  const parents = [root]
  for (const index of range(size)) {
    const id = `state${index}`
    const on = Object.fromEntries(range(3).map((event) => [`EVENT_${event}`, `#state${pick(size)}`]))
    const state = { id, on }
    const parent = parents[pick(2) * pick(parents.length)] ?? root
    parent.initial ??= id
    parent.states = { ...parent.states, [id]: state }
    if (pick(10) === 0) parents.push(state)
  }
  return root
}

export const SHAPES = { chain, hub, nested, random }
