import fc from 'fast-check'

export const EVENTS = ['GO', 'BACK', 'key.up', 'key.down', 'key']
const HANDLED = [...EVENTS, 'key.*', '*']

const transition = fc.record({
  target: fc.option(fc.nat(), { freq: 5 }),
  isGuarded: fc.boolean(),
  reenter: fc.boolean(),
  does: fc.constantFrom('nothing', 'act', 'act', 'assign', 'raise'),
  raised: fc.constantFrom(...EVENTS),
})

const stateOf = (depth) =>
  fc.record({
    type: fc.constantFrom('plain', 'plain', 'plain', 'plain', 'parallel', 'parallel', 'final'),
    history: fc.constantFrom(undefined, undefined, 'shallow', 'deep'),
    hasInitialActions: fc.boolean(),
    on: fc.array(fc.tuple(fc.constantFrom(...HANDLED), fc.array(transition, { maxLength: 2 })), {
      maxLength: 3,
    }),
    always: fc.oneof(
      { weight: 3, arbitrary: fc.constant([]) },
      { weight: 1, arbitrary: fc.array(transition, { maxLength: 2 }) },
    ),
    onDone: fc.option(transition, { freq: 2 }),
    children:
      depth === 0
        ? fc.constant([])
        : fc.array(stateOf(depth - 1), { minLength: depth === 3 ? 2 : 0, maxLength: 3 }),
  })

/** The plan of any chart of up to three levels, with regions, history, wildcards, `always` and raised events. */
export const anyPlan = stateOf(3)

/** Builds a plan's machine. Every guard takes its answer from `ask`, and every action tells `note` that it ran. */
export function buildMachine({ assign, createMachine, raise }, plan, { ask, note }) {
  const guards = {}
  const actions = {}
  const action = (name) => ((actions[name] = () => note(name)), name)

  const listIds = ({ children, history }, id) => [
    id,
    ...(history && children.length > 0 ? [`${id}h`] : []),
    ...children.flatMap((child, index) => listIds(child, id + index)),
  ]
  const ids = listIds(plan, 's').slice(1)

  function buildTransition({ target, isGuarded, reenter, does, raised }, name, canLoop) {
    // A guard that says no in the end is what ends a loop of `always` or of raised events.
    const guard = isGuarded || canLoop || does === 'raise' ? name : undefined
    guards[name] = () => ask(name)
    actions[`count ${name}`] = assign({ count: ({ context }) => context.count + 1 })
    actions[`raise ${name}`] = raise({ type: raised })
    const more = { assign: [`count ${name}`], raise: [`raise ${name}`] }[does] ?? []
    return {
      guard,
      reenter,
      target: target === null ? undefined : `#${ids[target % ids.length]}`,
      actions: does === 'nothing' ? [] : [action(`do ${name}`), ...more],
    }
  }

  function buildState(state, id, isInParallel) {
    const { children, history, hasInitialActions, on, always, onDone } = state
    const base = { id, entry: action(`enter ${id}`), exit: action(`exit ${id}`) }
    if (state.type === 'final' && children.length === 0 && !isInParallel) return { ...base, type: 'final' }
    const isParallel = state.type === 'parallel' && children.length > 0
    const list = (transitions, name, canLoop) =>
      transitions.map((each, index) => buildTransition(each, `${id} ${name} ${index}`, canLoop))
    const config = {
      ...base,
      on: Object.fromEntries(on.map(([type, transitions]) => [type, list(transitions, type, type === '*')])),
      always: list(always, 'always', true),
    }
    if (children.length === 0) return config
    return {
      ...config,
      ...(isParallel
        ? { type: 'parallel' }
        : { initial: { target: 'c0', actions: hasInitialActions ? action(`begin ${id}`) : [] } }),
      ...(onDone && id !== 's' && { onDone: list([onDone], 'done', true) }),
      states: {
        ...Object.fromEntries(
          children.map((child, index) => [`c${index}`, buildState(child, id + index, isParallel)]),
        ),
        ...(history && { h: { id: `${id}h`, type: 'history', history } }),
      },
    }
  }

  return createMachine({ ...buildState(plan, 's'), context: { count: 0 } }, { guards, actions })
}
