import fc from 'fast-check'
import { and, assign, fromPromise, not, or, raise, sendTo } from 'xstate'

const first = { guard: 'isFirst', target: 'b' }
const second = { guard: 'isSecond', target: 'c' }

/** The ways in which one machine can be written. Each choice makes it behave differently. */
const OPTIONS = {
  guard: [
    ...[
      undefined,
      'isOver',
      { type: 'isOver', params: { limit: 1 } },
      { type: 'isOver', params: { limit: 2 } },
    ],
    { type: 'isOver', params: ({ context }) => context.count },
    { type: 'isOver', params: ({ context }) => context.total },
    ...[not('isOver'), and(['isOver', 'isFirst']), or(['isOver', 'isFirst'])],
    ({ context }) => context.count > 1,
    ({ context }) => context.count > 2,
    ({ context }) => context.aVeryLongName + context.anotherVeryLongName > 1 + context.theLastVeryLongName,
    ({ context }) => context.aVeryLongName + context.anotherVeryLongName > 2 + context.theLastVeryLongName,
  ],
  actions: [
    ...[[], ['save', 'tell'], ['tell', 'save'], assign({ count: 0 }), assign({ total: 0 })],
    ...[assign({ count: 1 }), assign({ count: 0, total: 0 }), assign({ count: 0, total: 1 })],
    ...[assign(() => ({ count: 2 })), assign(() => ({ count: 3 }))],
    ...[raise({ type: 'A', times: 1 }), raise({ type: 'A', times: 2 })],
    ...[raise({ type: 'A' }), raise({ type: 'B' }), raise({ type: 'A' }, { delay: 100 })],
    ...[sendTo('cart', { type: 'A' }), sendTo('user', { type: 'A' }), sendTo('cart', { type: 'B' })],
  ],
  branches: [[first, second], [second, first], [first, 'c'], ['c', first], [first, second, 'a'], [first]],
  target: ['a', 'b', 'b.last', 'c'],
  reenter: [false, true],
  tags: [undefined, 'busy', 'idle'],
  history: ['shallow', 'deep'],
  fallback: [undefined, 'y'],
  initial: ['x', 'y', { target: 'x', actions: 'greet' }],
  awaited: ['prices', 'stock'],
  input: [undefined, { page: 1 }, { page: 2 }, ({ context }) => context.page],
  inline: [fromPromise(async () => 1), fromPromise(async () => 2)],
  outcome: ['onDone', 'onError', 'onSnapshot'],
  delay: [100, 200, 'patience'],
  end: ['final', undefined],
  finish: [
    { onDone: 'c' },
    { on: { done: 'c' } },
    { always: 'c' },
    { on: { always: 'c' } },
    { on: { done: {} } },
  ],
}

const names = Object.keys(OPTIONS)

/** Two sets of choices that differ in exactly one. */
export const mutatedPair = fc
  .tuple(
    fc.record(Object.fromEntries(names.map((name) => [name, fc.nat(OPTIONS[name].length - 1)]))),
    fc.constantFrom(...names),
    fc.nat(),
  )
  .map(([choices, name, step]) => {
    const { length } = OPTIONS[name]
    return [choices, { ...choices, [name]: (choices[name] + 1 + (step % (length - 1))) % length }]
  })

export function configOf(choices) {
  const chosen = Object.fromEntries(names.map((name) => [name, OPTIONS[name][choices[name] ?? 0]]))
  const { guard, actions, branches, target, reenter, tags, history, fallback, initial } = chosen
  return {
    initial: 'a',
    states: {
      a: {
        tags,
        invoke: ['prices', 'stock'].map((src) => ({
          src,
          input: chosen.input,
          ...(src === chosen.awaited && { [chosen.outcome]: 'c' }),
        })),
        after: { [chosen.delay]: 'b' },
        on: { GO: { guard, actions, target, reenter }, PICK: branches },
      },
      b: {
        initial,
        states: { x: {}, y: { type: chosen.end }, last: { type: 'history', history, target: fallback } },
        ...chosen.finish,
      },
      c: { invoke: { src: chosen.inline } },
    },
  }
}
