import type { ChartState } from '../chart/model.ts'

interface Node {
  state: ChartState
  parent?: Node
}

/** More keys than this would be cut out of the name anyway. */
const MOST_KEYS = 4

/**
 * Gives the name by which a stub calls its target. A sibling goes by its key, as it does in the code. Any other state goes
 * by as much of the end of its path as no other state shares, and the path starts with `#` and the name of the outermost.
 */
export function targetNamer(nodes: Node[]): (from: Node, to: Node) => string {
  const endings = new Map<Node, string[]>()
  const counts = new Map<string, number>()
  for (const node of nodes) {
    const { name } = node.state
    const above = node.parent && endings.get(node.parent)
    const own = above
      ? [name, ...above.slice(0, MOST_KEYS - 1).map((ending) => `${ending}.${name}`)]
      : [`#${name}`]
    endings.set(node, own)
    for (const ending of own) counts.set(ending, (counts.get(ending) ?? 0) + 1)
  }
  return (from, to) =>
    from.parent === to.parent
      ? to.state.name
      : (endings.get(to)?.find((ending) => counts.get(ending) === 1) ?? to.state.path)
}
