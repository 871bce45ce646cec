// The panel may not run the page's code to see whether an event needs a payload, so it reads the code's text.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'
import { listNodes } from '../chart/model.ts'
import { setupName } from '../chart/references.ts'

/** The text of every function in a guard or an action, with those that it names in `setup()`. */
function listCode(value: unknown, named: Record<string, unknown>, seen = new Set<unknown>()): string[] {
  if (seen.has(value)) return []
  seen.add(value)
  const inside = (each: unknown): string[] => listCode(each, named, seen)
  const name = setupName(value)
  const implementation = name !== undefined && Object.hasOwn(named, name) ? inside(named[name]) : []
  const isBuiltIn = typeof value === 'function' && ('resolve' in value || 'check' in value)
  if (typeof value === 'function' && !isBuiltIn) return [Function.prototype.toString.call(value)]
  const isPlain = Array.isArray(value) || (typeof value === 'object' && value?.constructor === Object)
  if (!isBuiltIn && !isPlain) return implementation
  const own = Object.entries(value).filter(([key]) => !isBuiltIn || !XSTATES_OWN.includes(key))
  return [...implementation, ...own.flatMap(([, each]) => inside(each))]
}

/** A built-in action or guard keeps its arguments beside these, which are XState's code. */
const XSTATES_OWN = ['resolve', 'retryResolve', 'execute', 'check', 'src']

/** A function that takes its first argument whole, and uses it, may hand the event to any other. */
function mayReadEvent(code: string): boolean {
  if (/\bevent\b/.test(code)) return true
  const [, whole] = /^[^(=]*\(\s*([\w$]+)/.exec(code) ?? /^([\w$]+)\s*=>/.exec(code) ?? []
  return /^[^)]*\.\.\./.test(code) || code.split(/[^\w$]+/).filter((word) => word === whole).length > 1
}

const withAncestors = (node?: AnyStateNode): AnyStateNode[] =>
  node ? [node, ...withAncestors(node.parent)] : []

const withInitial = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...(node.type === 'compound' ? node.initial.target : Object.values(node.states)).flatMap(withInitial),
]

/** The guards and actions that see the event of a transition: its own, and those of the states that it leaves and enters. */
function listUses(
  { source, target = [], guard, actions }: AnyTransitionDefinition,
  seen = new Set<AnyStateNode>(),
): unknown[] {
  const entered = target.flatMap((state) => [
    ...withAncestors(state.parent).filter((above) => !withAncestors(source).includes(above)),
    ...withInitial(state),
  ])
  const isNew = (state: AnyStateNode): boolean => !seen.has(state) && Boolean(seen.add(state))
  return [
    guard,
    actions,
    target.length > 0 ? source.exit : [],
    ...entered
      .filter(isNew)
      .flatMap((state) => [
        state.entry,
        state.output,
        state.invoke.map(({ input }) => input),
        ...(state.always ?? []).flatMap((always) => listUses(always, seen)),
      ]),
  ]
}

/** The fields that a machine's code seems to read from an event of some type, or undefined if it never looks at it. */
export function guessFields(machine: AnyStateMachine, type: string): string[] | undefined {
  const { guards, actions } = machine.implementations
  const transitions = listNodes(machine.root).flatMap((node) => node.transitions.get(type) ?? [])
  const readers = listCode(
    transitions.map((each) => listUses(each)),
    { ...guards, ...actions },
  ).filter(mayReadEvent)
  if (readers.length === 0) return undefined
  const fields = readers.flatMap((code) => {
    const [, alias = 'event'] = /\bevent\s*:\s*([\w$]+)/.exec(code) ?? []
    const uses = new RegExp(String.raw`(?<![\w$])${alias.replaceAll('$', '\\$')}\??\.([\w$]+)`, 'g')
    return Array.from(code.matchAll(uses), ([, field = '']) => field)
  })
  return [...new Set(fields)].filter((field) => field !== 'type')
}
