import { isObject } from '../../sources/registry.ts'

export type Config = Record<string, unknown>

/** A state as its config has it, before XState has seen it. */
export interface Outline {
  key: string
  path: string[]
  config: Config
  parent?: Outline
  children: Map<string, Outline>
}

export const isConfig = (value: unknown): value is Config => isObject(value) && typeof value !== 'function'

export function outline(config: unknown, key = '', parent?: Outline): Outline {
  const path = parent ? [...parent.path, key] : []
  const state: Outline = { key, path, parent, config: isConfig(config) ? config : {}, children: new Map() }
  const { states } = state.config
  for (const [name, child] of Object.entries(isConfig(states) ? states : {}))
    state.children.set(name, outline(child, name, state))
  return state
}

const listOutlines = (state: Outline): Outline[] => [
  state,
  ...[...state.children.values()].flatMap(listOutlines),
]

/** A backslash escapes a dot. */
const splitPath = (path: string): string[] =>
  (path.match(/(?:\\.|[^.])*(?:\.|$)/g) ?? []).map((key) => key.replace(/\\(.)|\.$/g, '$1'))

function descend(state: Outline | undefined, [key, ...others]: string[]): Outline | undefined {
  return state && key ? descend(state.children.get(key), others) : state
}

/** Makes the test of whether a state's target exists. It follows XState, which can only throw at the first that does not. */
export function targetTester(root: Outline): (source: Outline, target: string) => boolean {
  const machineId = String((root.config.id as string | undefined) || '(machine)')
  const ids = new Map(
    listOutlines(root).map((each) => [
      String((each.config.id as string) || [machineId, ...each.path].join('.')),
      each,
    ]),
  )
  return (source, target) => {
    const [first = '', ...others] = splitPath(target)
    if (target.startsWith('#')) return Boolean(descend(ids.get(first.slice(1)), others))
    return Boolean(
      target.startsWith('.') ? descend(source, others) : descend(source.parent, [first, ...others]),
    )
  }
}
